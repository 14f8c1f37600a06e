// Reads cases, writes results, and makes and walks nodes of any class with LeetCode's fields. Calls are main.dart's.

import 'dart:convert';
import 'dart:ffi';
import 'dart:io';
import 'dart:typed_data';

const _mostNodes = 4000000;
const _mostFrames = 6;
const _noNode = 'the result has a list where a node is due. Return linked nodes, and null for no node.';

// Dart has no CPU clock of its own. C's counts microseconds.
final _clock = DynamicLibrary.process().lookupFunction<Long Function(), int Function()>('clock');
var _started = 0;
int? _stopped;

/// A case is timed as a whole, unless it passes its last argument through this and its result through [stopClock].
T startClock<T>(T argument) {
  _stopped = null;
  _started = _clock();
  return argument;
}

T stopClock<T>(T result) {
  _stopped ??= _clock();
  return result;
}

/// Parses the bytes themselves, since making text and lines of them first takes as long again.
Iterable<Object?> _cases(String path) sync* {
  final bytes = File(path).readAsBytesSync(), parser = utf8.decoder.fuse(json.decoder);
  for (int start = 0, end; (end = _lineEnd(bytes, start)) < bytes.length; start = end + 1) {
    yield parser.convert(Uint8List.sublistView(bytes, start, end));
  }
}

int _lineEnd(Uint8List bytes, int place) {
  while (place < bytes.length && bytes[place] != 10) {
    place++;
  }
  return place;
}

/// Appends what [answer] gives for each case, and ends the process.
void serve(List<Object?> Function(dynamic given) answer) {
  final results = File(Platform.environment['LCGEN_RESULTS']!).openSync(mode: FileMode.writeOnlyAppend);
  try {
    for (final given in Platform.environment['LCGEN_CASES']!.split('\n').expand(_cases)) {
      final text = jsonEncode(stopClock(answer(startClock(given))), toEncodable: (other) => '$other');
      results.writeStringSync('$text ${(_stopped! - _started) * 1000}\n');
    }
  } catch (error, trace) {
    final frames = '$trace'.split('\n').where((frame) => frame.contains('solution.dart')).take(_mostFrames);
    stderr.writeln([error, ...frames.map((frame) => frame.replaceFirst(RegExp(r'\([^(]*/'), '('))].join('\n'));
    exit(1);
  }
  // A timer that the solution left running must not hold us.
  exit(0);
}

dynamic makeList(List values, dynamic Function(int) node) {
  dynamic head;
  for (final value in values.reversed) {
    head = node(value)..next = head;
  }
  return head;
}

dynamic makeTree(List levelOrder, dynamic Function(int) node) {
  final nodes = [for (final value in levelOrder) value == null ? null : node(value)];
  var child = 1;
  for (final parent in nodes.where((each) => each != null)) {
    parent.left = nodes.elementAtOrNull(child++);
    parent.right = nodes.elementAtOrNull(child++);
  }
  return nodes.firstOrNull;
}

/// Returns [value] with lists in place of its lazy iterables, [depth] levels down. Their work is then done.
Object? evaluated(Object? value, int depth) => switch (value) {
  List() when depth == 1 => value,
  Iterable items when depth > 0 => [for (final item in items) evaluated(item, depth - 1)],
  _ => value,
};

/// Returns a copy of [value] that JSON can hold. Its items of [kind] lie [depth] levels down.
Object? encode(dynamic value, String kind, int depth) => switch (value) {
  null => null,
  Iterable() when depth == 0 && kind.endsWith('_node') => throw StateError(_noNode),
  Iterable items => [for (final item in items) encode(item, kind, depth - 1)],
  double number => number.isFinite ? number : null,
  num() || bool() || String() => value,
  _ when kind == 'list_node' => _levelOrder(value, (node) => [node.next]),
  _ when kind == 'tree_node' => _levelOrder(value, (node) => [node.left, node.right]),
  _ => '$value',
};

List<Object?> _levelOrder(dynamic first, List Function(dynamic) links) {
  final nodes = [first];
  for (var index = 0; index < nodes.length; index++) {
    if (nodes[index] != null) nodes.addAll(links(nodes[index]));
    if (nodes.length > _mostNodes) throw StateError('the returned nodes form a cycle');
  }
  while (nodes.last == null) {
    nodes.removeLast();
  }
  return [for (final node in nodes) node?.val];
}

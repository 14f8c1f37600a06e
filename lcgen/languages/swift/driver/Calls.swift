// Puts the cases to a solution. It does not compare answers.

#if canImport(Glibc)
internal import Glibc
#else
internal import Darwin
#endif

private var started = clock()
private var stopped: clock_t?

/// A case is timed as a whole, unless it narrows that with this and `lcStopClock`.
public func lcStartClock() {
    (started, stopped) = (clock(), nil)
}

public func lcStopClock() {
    stopped = stopped ?? clock()
}

/// Calls `runCase` for each case, with the case's array entered and the result's opened.
public func lcServe(_ runCase: (LCInput, LCOutput) -> Void) {
    let cases = fopen(getenv("LCGEN_CASES")!, "r")!
    let results = fopen(getenv("LCGEN_RESULTS")!, "a")!
    if getenv("LCGEN_TIMED") == nil { setvbuf(stdout, nil, _IOLBF, 0) }
    var (line, room) = (UnsafeMutablePointer<CChar>?.none, 0)
    while case let length = getline(&line, &room, cases), length > 0 {
        let (input, output) = (LCInput(Array(UnsafeRawBufferPointer(start: line, count: length))), LCOutput())
        input.skip("[")
        lcStartClock()
        output.array { runCase(input, output) }
        lcStopClock()
        let answer = output.bytes.dropLast() + Array(" \((stopped! - started) * 1000)\n".utf8)
        fwrite(Array(answer), 1, answer.count, results)
        fflush(results)
    }
}

extension LCInput {
    /// Goes through a design case. `make` reads the constructor's arguments; `call` gets a method's index.
    public func design<Object>(make: () -> Object, call: (inout Object, Int) -> Void) {
        skip("[")
        var object = make()
        skip("]")
        each {
            skip("[")
            let method: Int = read()
            skip("[")
            call(&object, method)
            skip("]]")
        }
    }
}

func fail(_ complaint: String) -> Never {
    write(STDERR_FILENO, complaint, complaint.utf8.count)
    exit(1)
}

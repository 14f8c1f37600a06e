# Loads solution.rb and puts the cases to it, as job.json describes. Does not compare answers.
# All is inside a module, since a solution's functions become methods of every object.

require "json"
require_relative "nodes"

module Lcgen
  DOES_NOT_COMPILE = 86
  SOURCE = "solution.rb"
  JOB = JSON.parse(File.read("job.json"))
  TOP_LEVEL = TOPLEVEL_BINDING.receiver

  class << self
    # Returns the exit status.
    def main
      code = File.read(SOURCE)
      program = RubyVM::InstructionSequence.compile(code, SOURCE, SOURCE)
      # Such as prime and matrix.
      require "rubygems" if code.match?(/\brequire\b(?!\W+set\b)/)
      serve(program) unless JOB["methods"].empty?
      0
    rescue Exception => error
      $stderr.puts("#{error.message} (#{error.class})", error.backtrace.grep(/\A#{SOURCE}/o).uniq.first(6))
      program ? 1 : DOES_NOT_COMPILE
    end

    private

    def serve(program)
      require_relative "hidden_apis" if JOB["adapter"]
      adapter = JOB["adapter"] && ADAPTERS.fetch(JOB["adapter"])
      adapter&.lend&.call
      program.eval
      File.foreach(ENV["LCGEN_CASES"]) do |line|
        given = JSON.parse(line)
        results =
          if adapter then [encode(timed { adapter.answer.call(*given) }, "other")]
          elsif JOB["constructor"] then timed { run_design(*given) }
          else run_function(given)
          end
        File.write(ENV["LCGEN_RESULTS"], "#{JSON.generate(results)} #{@nanoseconds}\n", mode: "a")
      end
    end

    def cpu_nanoseconds = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID, :nanosecond)

    # Returns what the block does, and notes its CPU time as that of the case.
    def timed
      started = cpu_nanoseconds
      result = yield
      @nanoseconds = cpu_nanoseconds - started
      result
    end

    def solve(*given) = TOP_LEVEL.__send__(JOB["methods"].first["name"], *given)

    def arguments(method, values)
      values.zip(method["parameters"]).map { |value, kind| decode(value, kind) }
    end

    def run_function(values)
      method = JOB["methods"].first
      given = arguments(method, values)
      result = encode(timed { solve(*given) }, method["returns"])
      JOB["reports_argument"] ? [result, encode(given.first, method["parameters"].first)] : [result]
    end

    def run_design(values, calls)
      instance = Object.const_get(JOB["constructor"]["name"]).new(*arguments(JOB["constructor"], values))
      calls.map do |index, given|
        method = JOB["methods"][index]
        encode(instance.__send__(method["name"], *arguments(method, given)), method["returns"])
      end
    end
  end
end

$stdout.sync = !ENV.key?("LCGEN_TIMED")
status = Lcgen.main
$stdout.flush
# Skips the solution's `at_exit` blocks and leftover threads.
Process.exit!(status)

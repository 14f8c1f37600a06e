#lang racket/base
;; Compiles solution.rkt and puts the cases to it, as job.json describes. Does not compare answers.

(require "json.rkt" "values.rkt")

(define does-not-compile 86)
(define job (let/ec found (for-each-json found "job.json")))
(define methods (list->vector (hash-ref job 'methods)))

(define (read-forms name)
  (with-input-from-file name
    (lambda ()
      (port-count-lines! (current-input-port))
      (for/list ([form (in-producer (lambda () (read-syntax (string->path name))) eof)]) form))))

(define (beside-driver name)
  (define-values (folder _name _is-folder) (split-path (variable-reference->module-source (#%variable-reference))))
  (path->string (build-path folder name)))

(define (declare-in language forms)
  (eval (datum->syntax #f `(,(quote-syntax module) solution (file ,(beside-driver language)) ,@forms))))

(define (refuse-own-nodes form)
  (define parts (map syntax-e (or (syntax->list form) '())))
  (define name (and (> (length parts) 1) (memq (car parts) '(struct define-struct)) (cadr parts)))
  (when (member (case name [(list-node) "list_node"] [(tree-node) "tree_node"]) (hash-ref job 'nodes))
    (raise-syntax-error name "LeetCode defines it for this problem. Remove your own definition." form)))

(define (uses-rare-name? code)
  (define rare (call-with-input-file (beside-driver "rare_names.rktd") read))
  (let search ([part code])
    (cond
      [(pair? part) (or (search (car part)) (search (cdr part)))]
      [(vector? part) (search (vector->list part))]
      [else (memq part rare)])))

(define (compile-solution)
  (define forms (append (read-forms "solution.rkt") (read-forms "calls.rktl")))
  (for-each refuse-own-nodes forms)
  (define (may-need-whole? error) (and (exn:fail:syntax? error) (uses-rare-name? (map syntax->datum forms))))
  (with-handlers ([may-need-whole? (lambda (_) (declare-in "whole.rkt" forms))])
    (declare-in "common.rkt" forms)))

(define (provided name)
  (dynamic-require ''solution name))

(define (arguments method given)
  (map (lambda (value kind) (decode value kind)) given (hash-ref method 'parameters)))

;; Returns what `work` does, and notes its CPU time as that of the case.
(define milliseconds 0)
(define (timed work)
  (define started (current-process-milliseconds))
  (define began (current-inexact-monotonic-milliseconds))
  ;; The CPU clock counts whole milliseconds. The wall clock is finer, and as good unless the call had to wait.
  (begin0 (work)
          (set! milliseconds (min (- (current-inexact-monotonic-milliseconds) began)
                                  (- (add1 (current-process-milliseconds)) started)))))

(define (run-function given procedures)
  (define method (vector-ref methods 0))
  (define decoded (arguments method given))
  (define result (timed (lambda () (apply (vector-ref procedures 0) decoded))))
  (define (changed value) (encode value (car (hash-ref method 'parameters))))
  (cond
    [(not (hash-ref job 'reports_argument)) (list (encode result (hash-ref method 'returns)))]
    ;; Nodes can be changed in place. A list cannot, so the function returns what it would have become.
    [(list? (car decoded)) (list (and (list? result) (length result)) (changed result))]
    [else (list 'null (changed (car decoded)))]))

(define (run-design given procedures)
  (timed (lambda () (make-calls given procedures))))

(define (make-calls given procedures)
  (define object (apply (provided 'lcgen:constructor) (arguments (hash-ref job 'constructor) (car given))))
  (for/list ([call (in-list (cadr given))])
    (define method (vector-ref methods (car call)))
    (define result (apply (vector-ref procedures (car call)) object (arguments method (cadr call))))
    (encode result (hash-ref method 'returns))))

(define (serve)
  (define run (if (provided 'lcgen:constructor) run-design run-function))
  (define results (open-output-file (getenv "LCGEN_RESULTS") #:exists 'append))
  (unless (getenv "LCGEN_TIMED") (file-stream-buffer-mode (current-output-port) 'line))
  (define (answer given)
    (write-json (run given (provided 'lcgen:methods)) results)
    (fprintf results " ~a\n" (inexact->exact (round (* milliseconds 1000000))))
    (flush-output results))
  (for ([path (in-lines (open-input-string (getenv "LCGEN_CASES")))])
    (for-each-json answer path)
    (flush-output)))

;; Prints what was raised, with the solution's own frames.
(define (explain raised)
  (eprintf "~a\n" (if (exn? raised) (exn-message raised) (format "uncaught exception: ~e" raised)))
  (define frames (if (exn? raised) (continuation-mark-set->context (exn-continuation-marks raised)) '()))
  (define (own? frame) (and (cdr frame) (regexp-match? #rx"solution[.]rkt" (srcloc->string (cdr frame)))))
  (for ([frame (in-list (filter own? frames))] [_ (in-range 6)])
    (eprintf "  in ~a, at ~a\n" (or (car frame) "a function") (srcloc->string (cdr frame)))))

(define (or-exit status work)
  (with-handlers ([(lambda (_) #t) (lambda (raised) (explain raised) (exit status))])
    (work)))

(or-exit does-not-compile compile-solution)
(when (positive? (vector-length methods))
  (or-exit 1 serve))

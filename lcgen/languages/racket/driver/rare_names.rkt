#lang racket/base
;; Lists, once, the names that whole.rkt gives and common.rkt does not. Code without any is compiled only once.

(require racket/list racket/runtime-path)
(define-runtime-path folder ".")

(define (names module)
  (define path (build-path folder module))
  (dynamic-require path (void))
  (define-values (variables macros) (module->exports path))
  (map car (append-map cdr (append variables macros))))

;; What `racket` gives to macros alone has no name of its own in the list, so the forms that make macros stand for it.
(define for-macros '(define-syntax define-syntaxes define-for-syntax begin-for-syntax let-syntax letrec-syntax))

(with-output-to-file (build-path folder "rare_names.rktd")
  (lambda () (write (append for-macros (remq* (names "common.rkt") (names "whole.rkt"))))))

# Runs a compiler, and passes on its errors with the source that they quote. Warnings and notes would bury them.
# AND_THEN may hold a command that links what the compiler made.
messages=$("$@" 2>&1 && eval "$AND_THEN" 2>&1) && exit
status=$?
# An error in a template, in the driver's call or after an open brace lies elsewhere; a note names the solution's line.
wanted='error: |solution\.c.*note: (.*requested here|expected|to match this|candidate function not viable)'
errors=$(printf '%s\n' "$messages" | sed -n -E "/^[^ ]/h; G; /\n.*($wanted)/P")
printf '%s\n' "${errors:-$messages}" | sed 's|^\./||; s|^/[^ :]*/||'
exit $status

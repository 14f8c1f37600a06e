"""The sandbox for macOS: words a profile for sandbox-exec. No Mac has run it, so only its self-test vouches for it."""

import os
from collections.abc import Sequence
from pathlib import Path

from lcgen.judge.confinement import DEVICES, Confinement, View, through_shell
from lcgen.judge.process import Launch, Limits
from lcgen.languages import macos

_PROGRAM = "/usr/bin/sandbox-exec"
_ALWAYS = """
(version 1)
(deny default)
(allow process-exec process-fork file-map-executable file-read-metadata sysctl-read)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
; The loader reads the root folder, and Java asks for the processor's type by writing.
(allow file-read* (literal "/"))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
; It knows the user's name.
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"""
# A command that cannot leave its process group ends with it. PostgreSQL's processes must, and end with their server.
_FOR_SOLUTIONS = "(deny syscall-unix (syscall-number SYS_setsid SYS_setpgid))"
_FOR_DATABASES = """
(allow ipc-sysv* ipc-posix-sem)
(allow system-socket (socket-domain AF_UNIX))
(allow network-bind network-inbound network-outbound (subpath (param "TEMPORARY")))
"""
_READ, _WRITE, _HIDE = "allow file-read*", "allow file-read* file-write*", "deny file-read*"


class Seatbelt(Confinement):
    """Denies by default. Paths are parameters of the profile, so none can be taken for a rule."""

    name = "sandbox-exec"
    # Not all of /System, since /System/Volumes/Data holds the homes too.
    system = (
        *("/usr", "/bin", "/sbin", "/System/Library", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple"),
        *("/private/var/db/dyld", "/private/var/db/timezone", "/private/var/select", *DEVICES),
        *(str(macos.DEVELOPER_TOOLS), "/opt/homebrew/Cellar", "/opt/homebrew/opt"),
    )

    def launch(self, arguments: Sequence[str], view: View, limits: Limits, temporary: Path) -> Launch:
        rights = dict.fromkeys((*self.system_paths(), *view.readable), _READ)
        rights |= dict.fromkeys((*view.writable, temporary), _WRITE) | dict.fromkeys(self.hidden_paths(view), _HIDE)
        # Rules go by real names. The last that fits decides, so a folder comes before what it holds.
        real = sorted((os.path.realpath(path), right) for path, right in rights.items())
        line = [_PROGRAM, "-D", f"TEMPORARY={temporary.resolve()}"]
        profile = [_ALWAYS, _FOR_DATABASES if view.runs_database else _FOR_SOLUTIONS]
        for number, (path, right) in enumerate(real):
            line += ["-D", f"PATH_{number}={path}"]
            profile.append(f'({right} (subpath (param "PATH_{number}")))')
        return Launch([*line, "-p", "\n".join(profile), *through_shell(arguments)])

"""The first choice on Linux: finds bubblewrap and words its options. Running commands is done elsewhere."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from lcgen.conda import Environment
from lcgen.errors import LcgenError
from lcgen.judge.confinement import Confinement, NoSandbox, View, is_top_link
from lcgen.judge.process import Launch, Limits

ENVIRONMENT = Environment("bubblewrap", ("bubblewrap",))

# Databases and some runtimes look up their user's name.
_USER_ID, _PASSWD = "1000", Path(__file__).with_name("passwd")
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_APPARMOR_CURE = """AppArmor denies it user namespaces, as on Ubuntu 24.04. To grant them to /usr/bin/bwrap alone, run:
  sudo apt install bubblewrap apparmor-profiles
  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"""
_USUAL_CURE = "Turn on user namespaces, or install your distribution's bubblewrap, 0.8 or later."


class BubblewrapRefused(LcgenError):
    """It is installed, and this machine does not let it work."""


class Bubblewrap(Confinement):
    """Namespaces in which nothing but the view is mounted."""

    has_namespaces = True

    def __init__(self, program: Path) -> None:
        self.name, self._program = f"bubblewrap, {program}", program

    def launch(self, arguments: Sequence[str], view: View, limits: Limits, temporary: Path) -> Launch:
        line = [str(self._program), "--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"]
        line += ["--uid", _USER_ID, "--gid", _USER_ID, "--hostname", "sandbox", "--die-with-parent"]
        line += ["--proc", "/proc", "--dev", "/dev"]
        for folder in (str(temporary), "/dev/shm"):
            line += ["--size", str(limits.temporary_bytes), "--tmpfs", folder]
        for link in filter(is_top_link, map(Path, self.system)):
            line += ["--symlink", str(link.readlink()), str(link)]
        line += ["--ro-bind", str(_PASSWD), "/etc/passwd"]
        hidden = self.hidden_paths(view)
        folders = [path for path in hidden if path.is_dir()]
        mounts = [["--ro-bind", str(path), str(path)] for path in (*self.system_paths(), *view.readable)]
        mounts += [["--bind", str(path), str(path)] for path in view.writable]
        mounts += [["--tmpfs", str(path)] for path in folders]
        mounts += [["--ro-bind", os.devnull, str(path)] for path in hidden if path not in folders]
        # A mount covers all that was mounted below it before, so the deeper ones come later.
        for mount in sorted(mounts, key=lambda mount: mount[-1].count("/")):
            line += mount
        for memory_backed in ("/", "/dev", *map(str, folders)):
            line += ["--remount-ro", memory_backed]
        # A shell of ours is the first process, in place of bubblewrap's own, which nobody waits for: so the command's
        # use of CPU and memory is reported, and the kernel has ended every other process by the time the shell is gone.
        script = f'{_thread_limit(limits)}"$@"; exit $?'
        return Launch([*line, "--chdir", str(view.folder), "--as-pid-1", "/bin/sh", "-c", script, "sh", *arguments])


def find() -> Path:
    """Return a bubblewrap that works here: ours, else the system's. Raises BubblewrapRefused, or NoSandbox if none."""
    ours = [ENVIRONMENT.prefix / "bin" / "bwrap"] if ENVIRONMENT.installed else []
    # The system's may work where ours does not: some distributions grant user namespaces by program.
    systems = [Path(found)] if (found := shutil.which("bwrap")) else []
    if not ours + systems:
        raise NoSandbox("bubblewrap is not installed. Run: lcgen toolchains install")
    for program in ours + systems:
        trial = Bubblewrap(program).launch(["true"], View(Path("/")), Limits(), Path("/tmp")).arguments
        ending = subprocess.run(trial, env={"PATH": os.defpath}, capture_output=True, text=True, check=False)
        if ending.returncode == 0:
            return program
    cure = _APPARMOR_CURE if _apparmor_restricts() else _USUAL_CURE
    raise BubblewrapRefused(f"{program} says {ending.stderr.strip()!r}. {cure}")


def _apparmor_restricts() -> bool:
    try:
        return _APPARMOR_SWITCH.read_text().strip() == "1"
    except OSError:
        return False


def _thread_limit(limits: Limits) -> str:
    """A hard stop behind the supervisor's count. Before Linux 5.14 it would count all the user's threads."""
    release = tuple(int(part) for part in re.findall(r"\d+", os.uname().release)[:2])
    most = 2 * limits.threads
    return f"{{ ulimit -u {most} || ulimit -p {most}; }} 2>/dev/null; " if release >= (5, 14) else ""

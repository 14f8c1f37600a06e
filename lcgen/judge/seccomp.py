"""The system calls that a command may make under Landlock: all that cannot reach past it. Loads no filter."""

import errno
import fcntl
import os
import socket
import tempfile
import termios
from types import ModuleType

from lcgen.errors import LcgenError
from lcgen.judge.landlocked import GUARDS_SIGNALS, GUARDS_TRUNCATING

# Any other call fails as one that the kernel lacks, so that libraries fall back on an older one.
_ALLOWED = """
    access chdir close close_range copy_file_range creat dup dup2 dup3 faccessat faccessat2 fadvise64 fallocate fchdir
    fdatasync flock fstat fstatfs fsync ftruncate getcwd getdents getdents64 link linkat lseek lstat mkdir mkdirat
    mknod mknodat newfstatat pread64 preadv preadv2 pwrite64 pwritev pwritev2 read readahead readlink readlinkat readv
    rename renameat renameat2 rmdir sendfile splice stat statfs statx symlink symlinkat sync_file_range tee umask unlink
    unlinkat write writev

    brk get_mempolicy madvise mbind membarrier memfd_create mincore mlock mmap mprotect mremap msync munlock munmap
    pkey_alloc pkey_free pkey_mprotect process_vm_readv set_mempolicy

    arch_prctl execve execveat exit exit_group fork futex personality prctl restart_syscall rseq sched_yield
    set_robust_list set_tid_address setrlimit vfork wait4 waitid

    capget getcpu getegid geteuid getgid getgroups getpgid getpgrp getpid getppid getpriority getrandom getresgid
    getresuid getrlimit getrusage getsid gettid getuid sched_get_priority_max sched_get_priority_min sched_getaffinity
    sched_getparam sched_getscheduler setgid setresgid setresuid setuid sysinfo times uname

    alarm clock_getres clock_gettime clock_nanosleep getitimer gettimeofday nanosleep pause rt_sigaction rt_sigpending
    rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait setitimer sigaltstack signalfd signalfd4 time
    timer_create timer_delete timer_getoverrun timer_gettime timer_settime timerfd_create timerfd_gettime
    timerfd_settime

    epoll_create epoll_create1 epoll_ctl epoll_pwait epoll_pwait2 epoll_wait eventfd eventfd2 getpeername getsockname
    getsockopt pipe pipe2 poll ppoll pselect6 recvfrom recvmsg select sendmsg sendto setsockopt shutdown
"""
_FOR_DATABASES = "accept accept4 bind connect listen shmat shmctl shmdt shmget"
_SIGNALS = "kill rt_sigqueueinfo rt_tgsigqueueinfo tgkill tkill"
# Compilers and servers stop if these fail, so they succeed and do nothing. Landlock does not guard a file's mode, owner
# or times. And a command that cannot leave its process group ends with it.
_IGNORED = """
    chmod chown fchmod fchmodat fchown fchownat futimesat lchown utime utimensat utimes
    setpgid setsid
"""
# These fail as on a file system without extended attributes, which programs that copy files expect.
_UNSUPPORTED = "fgetxattr flistxattr fsetxattr getxattr lgetxattr listxattr llistxattr lsetxattr setxattr"
_ON_ITSELF = "prlimit64 sched_setaffinity sched_setparam sched_setscheduler"
_IOCTLS = ("FIOCLEX", "FIONBIO", "FIONCLEX", "FIONREAD", "TCGETS", "TIOCGPGRP", "TIOCGWINSZ")
# Not F_SETOWN, which has the kernel signal any process.
_FCNTLS = (
    *("DUPFD", "DUPFD_CLOEXEC", "GETFD", "SETFD", "GETFL", "SETFL", "GETLK", "SETLK", "SETLKW"),
    *("OFD_GETLK", "OFD_SETLK", "OFD_SETLKW", "GETPIPE_SZ", "SETPIPE_SZ"),
)
_NEW_NAMESPACES = 0x7E020000
_SOCKET_KIND = 0xF


def compiled(version: int, for_database: bool) -> bytes:
    """Return the filter that goes with this version of Landlock, as the kernel takes it. Raises LcgenError."""
    library = _library()
    rules = library.SyscallFilter(library.ERRNO(errno.ENOSYS))

    def add(action: int, names: str, *conditions: object) -> None:
        for name in names.split():
            if (number := number_of(name)) >= 0:  # Not every processor has every call.
                rules.add_rule(action, number, *conditions)

    def equal(place: int, value: int, mask: int = 0xFFFFFFFF) -> object:
        return library.Arg(place, library.MASKED_EQ, mask, value)

    allow = library.ALLOW
    add(allow, _ALLOWED)
    add(library.ERRNO(0), _IGNORED)
    add(library.ERRNO(errno.ENOTSUP), _UNSUPPORTED)
    add(allow if version >= GUARDS_SIGNALS else library.NOTIFY, _SIGNALS)
    add(allow, _ON_ITSELF, equal(0, 0))
    add(allow, "setpriority", equal(0, os.PRIO_PROCESS), equal(1, 0))
    add(allow, "clone", equal(0, 0, _NEW_NAMESPACES))
    for request in _IOCTLS:
        add(allow, "ioctl", equal(1, getattr(termios, request)))
    for action in _FCNTLS:
        add(allow, "fcntl", equal(1, getattr(fcntl, f"F_{action}")))
    # One of a pair for datagrams could still send to any address.
    for kind in (socket.SOCK_STREAM, socket.SOCK_SEQPACKET):
        add(allow, "socketpair", equal(0, socket.AF_UNIX), equal(1, kind, _SOCKET_KIND))
    if for_database:
        add(allow, _FOR_DATABASES)
        add(allow, "socket", equal(0, socket.AF_UNIX))
    for name, flags in (("open", 1), ("openat", 2)):
        # An older Landlock lets a file be emptied by opening it to read.
        for value, mask in ((0, os.O_TRUNC), (os.O_WRONLY, os.O_ACCMODE), (os.O_RDWR, os.O_ACCMODE)):
            add(allow, name, equal(flags, value, mask))
    if version >= GUARDS_TRUNCATING:
        add(allow, "truncate")
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


def number_of(call: str) -> int:
    """Return a system call's number on this processor; a negative one if it has none. Raises LcgenError."""
    return int(_library().resolve_syscall(_library().Arch.NATIVE, call))


def _library() -> ModuleType:
    try:
        import pyseccomp  # type: ignore[import-untyped]
    except (RuntimeError, OSError) as error:
        raise LcgenError("Landlock needs libseccomp beside it. On Debian, run: sudo apt install libseccomp2") from error
    library: ModuleType = pyseccomp
    return library

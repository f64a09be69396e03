// Runs a command with its output discarded, and prints its wall time in seconds, its peak resident memory in bytes
// and its wait status. It does without Foundation, since Linux counts the parent's memory into a new child's peak.
#if canImport(Darwin)
    import Darwin
    let bytesPerMemoryUnit = 1
#else
    import Glibc
    let bytesPerMemoryUnit = 1024
#endif

let arguments = CommandLine.arguments.dropFirst()
guard let command = arguments.first else { exit(2) }

#if canImport(Darwin)
    var actions: posix_spawn_file_actions_t?
#else
    var actions = posix_spawn_file_actions_t()
#endif
posix_spawn_file_actions_init(&actions)
for stream in [STDOUT_FILENO, STDERR_FILENO] {
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0)
}

var (child, status, usage) = (pid_t(0), Int32(0), rusage())
let start = ContinuousClock.now
errno = posix_spawnp(&child, command, &actions, nil, arguments.map { strdup($0) } + [nil], environ)
guard errno == 0, wait4(child, &status, 0, &usage) == child else {
    perror(command)
    exit(2)
}
print((ContinuousClock.now - start) / .seconds(1), usage.ru_maxrss * bytesPerMemoryUnit, status)

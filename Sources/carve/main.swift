import Foundation
import Workspace

// A reader that has left is seen in the result of `write`, and is no reason to die halfway through an edit.
signal(SIGPIPE, SIG_IGN)

startDeepThread { exit(run(Array(CommandLine.arguments.dropFirst())).rawValue) }
while true { pause() }

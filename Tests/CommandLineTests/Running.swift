import SourceText
import TestSupport

/// Runs the real binary in `folder`.
func runCarve(_ arguments: [String], in folder: FilePath) throws -> Subprocess {
    try Subprocess.run([FilePath.carve.string] + arguments, in: folder)
}

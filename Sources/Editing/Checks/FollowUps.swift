import SourceText
import Workspace

/// What the user has to run after an edit, since a generator or CocoaPods owns the project that needs the new files.
struct FollowUps {
    private let names: String
    private let sibling: FilePath
    private let snapshot: Snapshot

    init(adding files: [FilePath], beside sibling: FilePath, in snapshot: Snapshot) {
        names = files.map(\.name).joined(separator: ", ")
        (self.sibling, self.snapshot) = (sibling, snapshot)
    }

    var messages: [String] {
        let generating = generating
        return [generating, installingPods(afterGenerating: generating != nil)].compactMap(\.self)
    }

    private var generating: String? {
        guard let generator = snapshot.generator(around: sibling) else { return nil }
        let listing = generator.specifications.first { spec in
            ["/", " ", "\"", "'", "["].contains { spec.mayContain($0 + sibling.name) }
        }
        if let listing {
            return "\(listing.path.name) names \(sibling.name). Add \(names) there too, and run `\(generator.command)`."
        }
        // A project that exists has been given the files, as the generator will.
        return snapshot.targets(building: sibling).isEmpty ? "Run `\(generator.command)` to build \(names)." : nil
    }

    private func installingPods(afterGenerating: Bool) -> String? {
        let projects = snapshot.memberships(of: sibling).map(\.project.parent.parent)
        let hasPod = snapshot.podfiles.contains { podfile in
            let app = podfile.path.parent
            if afterGenerating, sibling.isInside(app) { return true }
            // A pod's folder can hold the whole app, whose own project builds the rest.
            return podfile.developmentFolders.contains {
                sibling.isInside($0) && !(app.isInside($0) && projects.contains(app))
            }
        }
        guard hasPod else { return nil }
        return afterGenerating ? "Then run `pod install`." : "Run `pod install` to build \(names)."
    }
}

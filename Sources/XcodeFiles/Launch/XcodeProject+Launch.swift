import SourceText

/// The build settings that decide how a target launches.
extension XcodeProject {
    /// The `Info.plist` of each of a target's configurations, as far as the project file tells.
    package func infoPlists(of target: Target) -> [FilePath] {
        let defaults = [
            "SRCROOT": ".", "PROJECT_DIR": ".", "TARGET_NAME": target.name, "PROJECT_NAME": path.parent.stem,
        ]
        let configurations = object(of: target).map {
            BuildSettings.configurations(of: $0, in: graph, defaults: defaults)
        }
        return Set(
            (configurations ?? []).compactMap { $0["INFOPLIST_FILE"] }.filter { !$0.isEmpty }.map(folder.appending)
        ).sorted()
    }

    /// The settings for a generated `Info.plist` whose keys start so, in a target's own configurations or else the project's.
    package func infoPlistSettings(startingWith key: String, of target: Target?) -> [RemovableSetting] {
        let list = graph.object((target.flatMap(object(of:)) ?? graph.root)["buildConfigurationList"])
        return graph.objects(list?["buildConfigurations"]).flatMap { $0["buildSettings"]?.entries ?? [] }.compactMap {
            entry in
            guard let name = entry.key.string, name.hasPrefix("INFOPLIST_KEY_" + key),
                let end = entry.value.end(after: ";")
            else { return nil }
            return RemovableSetting(
                key: String(name.dropFirst("INFOPLIST_KEY_".count)), value: entry.value.string ?? "",
                removal: text.edit(removing: entry.key.range.lowerBound..<end))
        }
    }

    private func object(of target: Target) -> ProjectObject? {
        graph.objects(graph.root["targets"]).first { $0.id == target.id }
    }
}

import SourceText
import XcodeFiles

/// Small projects in the form that Xcode writes, indented by spaces.
enum Projects {
    /// An app and a widget that list their files.
    static let listed = """
        // !$*UTF8*$!
        {
            objects = {

        /* Begin PBXBuildFile section */
                000000000000000000000001 /* Home.swift in Sources */ = {isa = PBXBuildFile; fileRef = HOME /* Home.swift */; };
                000000000000000000000002 /* Home.swift in Sources */ = {isa = PBXBuildFile; fileRef = HOME /* Home.swift */; platformFilters = (ios, ); };
                FFFFFFFFFFFFFFFFFFFFFFF1 = {isa = PBXBuildFile; fileRef = LOOSE; };
                FFFFFFFFFFFFFFFFFFFFFFF2 = {isa = PBXBuildFile; fileRef = MAIN; };
                FFFFFFFFFFFFFFFFFFFFFFF3 = {isa = PBXBuildFile; fileRef = ROOTED; };
                FFFFFFFFFFFFFFFFFFFFFFF4 = {isa = PBXBuildFile; fileRef = SDK; };
        /* End PBXBuildFile section */

                HOME /* Home.swift */ = {isa = PBXFileReference; fileEncoding = 4; path = Home.swift; sourceTree = "<group>"; };
                LOOSE = {isa = PBXFileReference; name = Loose.swift; path = "Caf\\U00e9/Loose.swift"; sourceTree = "<group>"; };
                ROOTED = {isa = PBXFileReference; path = ../Shared/Rooted.swift; sourceTree = SOURCE_ROOT; };
                SDK = {isa = PBXFileReference; path = Sdk.swift; sourceTree = SDKROOT; };
                SPARE = {isa = PBXFileReference; path = Spare.swift; sourceTree = "<group>"; };
                STORYBOARD = {isa = PBXFileReference; name = Base; path = Base.lproj/Main.storyboard; sourceTree = "<group>"; };
                MAIN = {isa = PBXVariantGroup; children = (STORYBOARD, ); name = Main.storyboard; sourceTree = "<group>"; };
                TOP = {isa = PBXGroup; children = (FOLDER, ); sourceTree = "<group>"; };
                FOLDER = {
                    isa = PBXGroup;
                    children = (
                        HOME /* Home.swift */,
                        SPARE, MAIN, VIRTUAL, ROOTED, SDK, GONE,
                    );
                    path = App;
                    sourceTree = "<group>";
                };
                VIRTUAL = {isa = PBXGroup; children = (LOOSE); name = Helpers; sourceTree = "<group>"; };
                APP = {isa = PBXNativeTarget; name = App; buildPhases = (APPSOURCES, RESOURCES, ); };
                WIDGET = {isa = PBXNativeTarget; name = Widget; buildPhases = (WIDGETSOURCES, ); };
                ROOT = {isa = PBXProject; mainGroup = TOP; projectDirPath = ""; targets = (APP, WIDGET, ); };
                RESOURCES = {isa = PBXResourcesBuildPhase; files = (FFFFFFFFFFFFFFFFFFFFFFF2, ); };
                APPSOURCES = {
                    isa = PBXSourcesBuildPhase;
                    files = (
                        000000000000000000000001 /* Home.swift in Sources */,
                        FFFFFFFFFFFFFFFFFFFFFFF1,
                        FFFFFFFFFFFFFFFFFFFFFFF3,
                        FFFFFFFFFFFFFFFFFFFFFFF4,
                    );
                };
                WIDGETSOURCES = {isa = PBXSourcesBuildPhase; files = (000000000000000000000002, ); };
            };
            rootObject = ROOT /* Project object */;
        }

        """

    /// An app that owns a synchronized folder, and a widget that borrows from it.
    static let synchronized = """
        {
            objects = {
                LEFTOUT = {
                    isa = PBXFileSystemSynchronizedBuildFileExceptionSet;
                    membershipExceptions = (
                        /Localized/Share/Share.xib,
                        Drafts,
                        Share/icon.png,
                        Share/Share.swift,
                    );
                    target = APP;
                };
                BORROWED = {
                    isa = PBXFileSystemSynchronizedBuildFileExceptionSet;
                    membershipExceptions = (
                        /Localized/Share/Share.xib,
                        Model.swift,
                        Share/Share.swift,
                    );
                    platformFiltersByRelativePath = {
                        Model.swift = (ios, );
                    };
                    target = WIDGET;
                };
                PHASE = {
                    isa = PBXFileSystemSynchronizedGroupBuildPhaseMembershipExceptionSet;
                    buildPhase = WIDGETSOURCES;
                    membershipExceptions = (Phased.swift, );
                };
                FOLDER = {isa = PBXFileSystemSynchronizedRootGroup; exceptions = (LEFTOUT, BORROWED, PHASE, ); path = App; sourceTree = "<group>"; };
                TOP = {isa = PBXGroup; children = (FOLDER, ); sourceTree = "<group>"; };
                APP = {isa = PBXNativeTarget; name = App; fileSystemSynchronizedGroups = (FOLDER, ); };
                WIDGET = {isa = PBXNativeTarget; name = Widget; buildPhases = (WIDGETSOURCES, ); };
                WIDGETSOURCES = {isa = PBXSourcesBuildPhase; files = (); };
                ROOT = {isa = PBXProject; mainGroup = TOP; targets = (APP, WIDGET, ); };
            };
            rootObject = ROOT;
        }

        """
}

extension XcodeProject {
    init(_ text: String, in folder: String = "/code/app") throws(MalformedFile) {
        try self.init(path: FilePath(folder + "/App.xcodeproj/project.pbxproj"), text: SourceText(text))
    }

    func targetNames(of file: String) -> [String] {
        targets(containing: folder.appending(file)).map(\.name)
    }

    func adding(_ name: String, beside sibling: String) throws -> XcodeProject {
        let sibling = folder.appending(sibling)
        let edits = edits(adding: sibling.parent.appending(name), beside: sibling)
        return try XcodeProject(path: path, text: text.applying(edits))
    }
}

/// The lines that differ, without their indentation, each marked as in a diff.
func changedLines(from old: SourceText, to new: SourceText, context: Int = 0) -> [String] {
    unifiedDiff(from: old, to: new, path: "", context: context).split(separator: "\n").dropFirst(2)
        .filter { $0.first != "@" }.map { String($0.prefix(1) + $0.dropFirst().drop { $0 == " " }) }
}

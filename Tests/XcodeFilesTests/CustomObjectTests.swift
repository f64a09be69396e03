import Foundation
import SourceText
import Testing
import XcodeFiles

struct CustomObjectTests {
    private let storyboard = """
        <document>
            <scene sceneID="scene">
                <objects>
                    <viewController id="home" customClass="Home" customModule="App" customModuleProvider="target">
                        <view key="view" id="root">
                            <button id="button">
                                <connections>
                                    <action selector="save" destination="home" id="c1"/>
                                    <action selector="stay" destination="home" id="c2"/>
                                </connections>
                            </button>
                        </view>
                        <connections>
                            <outlet property="button" destination="button" id="c3"/>
                            <outlet property="panel" destination="root" id="c4"/>
                        </connections>
                    </viewController>
                </objects>
            </scene>
        </document>
        """

    private let xib = """
        <document>
          <objects>
            <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Home" customModule="App">
              <connections>
                <outlet property="view" destination="root" id="c1"/>
              </connections>
            </placeholder>
            <view id="root"/>
          </objects>
        </document>
        """

    /// The text with a `Helper`, whose id is spelled `NEW`. Other generated ids are spelled `ID`.
    private func adding(
        to ownerID: String, in text: String, with connect: (inout CustomObject, InterfaceDocument) -> Void = { _, _ in }
    ) throws -> String {
        let document = try InterfaceDocument(path: FilePath("/Home.xml"), text: SourceText(text))
        var object = CustomObject(className: "Helper", holder: "helper")
        connect(&object, document)
        let owner = try #require(document.object(withID: ownerID))
        let edited = try document.text.applying(document.edits(adding: object, for: owner))
        let objects = try InterfaceDocument(path: document.path, text: edited).objects
        let id = try #require(objects.first { $0.tag == "customObject" }).id
        let result = String(decoding: edited.bytes, as: UTF8.self)
        let ids = result.components(separatedBy: #" id=""#).dropFirst().map { $0.prefix { $0 != "\"" } }
        #expect(Set(ids).count == ids.count)
        return result.replacingOccurrences(of: id, with: "NEW")
            .replacingOccurrences(of: #"\b\w{3}-\w\w-\w{3}\b"#, with: "ID", options: .regularExpression)
    }

    @Test func takesOverOutletsAndActionsInAScene() throws {
        let result = try adding(to: "home", in: storyboard) { object, document in
            let outlets = document.object(withID: "home")?.connections ?? []
            object.movedOutlets = outlets.filter { $0.name == "panel" }
            object.copiedOutlets = outlets.filter { $0.name == "button" }
            object.actions = document.connections(to: "home").filter { $0.name == "save" }
            object.link = "delegate"
        }
        #expect(
            result == """
                <document>
                    <scene sceneID="scene">
                        <objects>
                            <viewController id="home" customClass="Home" customModule="App" customModuleProvider="target">
                                <view key="view" id="root">
                                    <button id="button">
                                        <connections>
                                            <action selector="save" destination="NEW" id="c1"/>
                                            <action selector="stay" destination="home" id="c2"/>
                                        </connections>
                                    </button>
                                </view>
                                <connections>
                                    <outlet property="button" destination="button" id="c3"/>
                                    <outlet property="helper" destination="NEW" id="ID"/>
                                </connections>
                            </viewController>
                            <customObject id="NEW" customClass="Helper" customModule="App" customModuleProvider="target">
                                <connections>
                                    <outlet property="button" destination="button" id="ID"/>
                                    <outlet property="delegate" destination="home" id="ID"/>
                                    <outlet property="panel" destination="root" id="c4"/>
                                </connections>
                            </customObject>
                        </objects>
                    </scene>
                </document>
                """)
    }

    @Test(arguments: ["\n", "\r\n"])
    func joinsTheObjectsOfAXibInItsStyle(newline: String) throws {
        let expected = """
            <document>
              <objects>
                <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Home" customModule="App">
                  <connections>
                    <outlet property="helper" destination="NEW" id="ID"/>
                    <outlet property="view" destination="root" id="c1"/>
                  </connections>
                </placeholder>
                <view id="root"/>
                <customObject id="NEW" customClass="Helper" customModule="App"/>
              </objects>
            </document>
            """
        let result = try adding(to: "-1", in: xib.replacingOccurrences(of: "\n", with: newline))
        #expect(result == expected.replacingOccurrences(of: "\n", with: newline))
    }
}

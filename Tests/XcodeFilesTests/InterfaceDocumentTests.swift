import Foundation
import SourceText
import Testing
import XcodeFiles

struct InterfaceDocumentTests {
    private let storyboard = """
        <?xml version="1.0" encoding="UTF-8"?>
        <!DOCTYPE document [ <!ENTITY custom "never"> ]>
        <document>
            <!-- <view id="commented"/> -->
            <scene sceneID="scene">
                <viewController id="home" customClass="Home" customModule="App">
                    <view key="view" id="root">
                        <subviews>
                            <tableView id="table">
                                <connections>
                                    <outlet property="dataSource" destination="home" id="c1"/>
                                </connections>
                            </tableView>
                            <button title='&lt;&#233;&#x1F642;&amp;lt; &custom; &#xD800;' id="button">
                                <string key="note"><![CDATA[<view id="quoted"/>]]></string>
                                <userDefinedRuntimeAttributes>
                                    <userDefinedRuntimeAttribute keyPath="layer.cornerRadius"/>
                                </userDefinedRuntimeAttributes>
                                <connections>
                                    <action selector="tap:" destination="home" id="c2"/>
                                    <outlet property="delegate" destination="home" id="c3"/>
                                    <outletCollection property="all" destination="table" id="c4"/>
                                    <segue destination="home" identifier="again" id="c5"/>
                                </connections>
                            </button>
                        </subviews>
                    </view>
                </viewController>
            </scene>
            <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Home"/>
            <view id="loose">
                <point key="canvasLocation" x="1" y="2"/>
            </view>
        </document>

        """

    private func document(_ text: String) throws -> InterfaceDocument {
        try InterfaceDocument(path: FilePath("/Main.storyboard"), text: SourceText(text))
    }

    private func adding(_ property: String, from id: String, in text: String) throws -> SourceText {
        let document = try document(text)
        let (source, table) = try (#require(document.object(withID: id)), #require(document.object(withID: "table")))
        return try document.text.applying([document.edit(addingOutlet: property, from: source, to: table)])
    }

    /// The changed lines between their neighbors, with the generated id spelled `ID`.
    private func changes(adding property: String, from id: String) throws -> [String] {
        try changedLines(from: SourceText(storyboard), to: adding(property, from: id, in: storyboard), context: 1).map {
            $0.replacingOccurrences(of: #"\b\w{3}-\w\w-\w{3}\b"#, with: "ID", options: .regularExpression)
        }
    }

    @Test func objectsAreTheElementsWithAnID() throws {
        let document = try document(storyboard)
        #expect(document.objects.map(\.id) == ["home", "root", "table", "button", "-1", "loose"])
        #expect(document.objects(ofClass: "Home").map(\.tag) == ["viewController", "placeholder"])
        #expect(document.objects(ofClass: "Home").map(\.customModule) == ["App", nil])
        #expect(document.objects(ofClass: "Home").map(\.sceneID) == ["scene", nil])
    }

    @Test func anObjectKnowsItsSurroundings() throws {
        let document = try document(storyboard)
        let button = try #require(document.object(withID: "button"))
        #expect(document.ancestors(of: button).map(\.id) == ["root", "home"])
        #expect(button.runtimeAttributeKeyPaths == ["layer.cornerRadius"])
        #expect(button.connections.map(\.kind) == [.action, .outlet, .outletCollection, .segue])
        #expect(button.connections.map(\.name) == ["tap:", "delegate", "all", "again"])
        #expect(document.connections(to: "home").map(\.sourceID) == ["table", "button", "button", "button"])
    }

    @Test func onlyPredefinedAndNumericEntitiesAreExpanded() throws {
        let title = try document(storyboard).object(withID: "button")?.attribute("title")
        #expect(title == "<é🙂&lt; &custom; &#xD800;")
    }

    @Test func theLastConnectionTakesItsListAlong() throws {
        let document = try document(storyboard)
        let edits = document.connections(to: "home").prefix(2).map(document.edit(removing:))
        #expect(
            try changedLines(from: document.text, to: document.text.applying(edits)) == [
                "-<connections>", #"-<outlet property="dataSource" destination="home" id="c1"/>"#, "-</connections>",
                #"-<action selector="tap:" destination="home" id="c2"/>"#,
            ])
    }

    @Test func connectionsThatGoTogetherLeaveNoEmptyList() throws {
        let document = try document(storyboard)
        let edits = document.edits(removing: document.objects.flatMap(\.connections))
        #expect(try !document.text.applying(edits).string.contains("connections"))
    }

    @Test func aConnectionThatSharesItsLineGoesAlone() throws {
        let document = try document(#"<view id="a"><connections><outlet destination="a"/></connections></view>"#)
        let edits = document.connections(to: "a").map(document.edit(removing:))
        #expect(try document.text.applying(edits).string == #"<view id="a"></view>"#)
    }

    @Test func anOutletIsSortedAmongTheConnections() throws {
        #expect(try changes(adding: "a", from: "button")[0].contains("<action"))
        #expect(try changes(adding: "z", from: "button")[2].contains("<outletCollection"))
        #expect(
            try changes(adding: "list", from: "table").dropFirst() == [
                #"+<outlet property="list" destination="table" id="ID"/>"#, " </connections>",
            ])
    }

    @Test(arguments: [("home", " </viewController>"), ("loose", #" <point key="canvasLocation" x="1" y="2"/>"#)])
    func aListIsMadeWhereXcodePutsIt(id: String, next: String) throws {
        #expect(
            try changes(adding: "a&b", from: id).dropFirst() == [
                "+<connections>", #"+<outlet property="a&amp;b" destination="table" id="ID"/>"#, "+</connections>",
                next,
            ])
    }

    @Test func aSelfClosingElementIsOpenedInTheFilesStyle() throws {
        let result = try adding("list", from: "table", in: "\u{FEFF}<a>\r\n\t<b id=\"table\"/>\r\n</a>").string
        let id = try #require(document(result).connections(to: "table").first).id
        let lines = [
            "\u{FEFF}<a>", "\t<b id=\"table\">", "\t\t<connections>",
            "\t\t\t<outlet property=\"list\" destination=\"table\" id=\"\(id)\"/>", "\t\t</connections>", "\t</b>",
            "</a>",
        ]
        #expect(result == lines.joined(separator: "\r\n"))
    }

    @Test func anIDInUseIsPassedOver() throws {
        let twice = try adding("list", from: "home", in: adding("list", from: "home", in: storyboard).string)
        let outlets = try #require(document(twice.string).object(withID: "home")).connections
        #expect(Set(outlets.map(\.id)).count == 2)
    }

    @Test(arguments: [
        ("", "line 1: expected an XML tag, but the file ends"),
        ("<a>\n<b>\n</a>", "line 3: expected `</b>`"),
        ("<a>\n<b c=\"d/>\n</a>", "line 2: an attribute's value is not closed"),
        ("<a>\n<!-- b\n</a>", "line 2: a comment or declaration is not closed"),
        ("<a/>\n<b/>", "line 2: expected the end of the file"),
        ("<a>\n<<<<<<< HEAD\n<b/>\n=======\n>>>>>>> other\n</a>", "line 2: unresolved merge conflict"),
        ("<archive/>", "line 1: the file is in the format of Xcode 4; saving it in Xcode converts it"),
    ])
    func aFaultIsNamedWithItsLine(text: String, message: String) {
        #expect(fault { try document(text) } == message)
    }

    @Test func nestingIsLimited() {
        #expect(
            fault { try document(String(repeating: "<a>", count: 100_000)) } == "line 1: elements are nested too deeply"
        )
    }

    @Test func aDocumentThatIsCutShortAnywhereIsMalformed() {
        for count in 0..<storyboard.count - 1 {
            #expect(fault { try document(String(storyboard.prefix(count))) } != nil)
        }
    }
}

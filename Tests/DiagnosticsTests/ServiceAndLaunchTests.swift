import Diagnostics
import Testing
import Workspace

struct ServiceInControllerTests {
    private let code = "service-in-controller"

    @Test(arguments: [
        ("URLSession.shared.dataTask(with: url)", "network"), ("UserDefaults.standard.set(1, forKey: key)", "storage"),
        ("JSONDecoder().decode(Item.self, from: data)", "decoding"), ("Store.shared.save()", "singletons"),
    ])
    func finds(statement: String, kind: String) {
        #expect(check(members: "func run() { \(statement) }", for: code).map(\.notes) == [["`run()`: \(kind)"]])
    }

    @Test(arguments: [
        "UIApplication.shared.open(url)", "NotificationCenter.default.post(note)", "store.shared.save()",
        "let style = Style.default",
    ])
    func isSilent(statement: String) {
        #expect(check(members: "func run() { \(statement) }", for: code).isEmpty)
    }

    @Test func hasACureOnlyForASingleton() {
        let cures = ["Store.shared.save()", "JSONDecoder()"].flatMap {
            check(members: "func run() { \($0) }", for: code)
        }.map(\.finding.cure)
        #expect(cures == ["inject-dependency", nil])
    }
}

struct MassiveAppDelegateTests {
    private let fourJobs = """
        UINavigationBar.appearance().tintColor = .red
        UITabBar.appearance().tintColor = .red
        setUpLogging()
        let store = Store()
        Migrator.run(on: store)
        Analytics.start()
        window = UIWindow()
        """

    private func reports(_ statements: String, settings: Settings = Settings()) -> [Report] {
        check(
            """
            class AppDelegate: UIResponder, UIApplicationDelegate {
                func application(_ application: UIApplication, didFinishLaunchingWithOptions options: Options) -> Bool {
                    \(statements)
                    return true
                }
                func setUpLogging() {}
            }
            """, settings: settings)
    }

    @Test func warnsFromFiveJobs() {
        #expect(reports(fourJobs).isEmpty)
        let found = reports(fourJobs + "\nPush.register()")
        #expect(found.map(\.finding.code) == ["massive-app-delegate"])
        #expect(found.map(\.notes) == [["Appearance", "Logging", "Store", "Analytics", "Push"]])
    }

    @Test func followsItsThreshold() {
        var settings = Settings()
        settings.massiveAppDelegateJobs = 4
        #expect(reports(fourJobs, settings: settings).map(\.name) == ["application"])
    }
}

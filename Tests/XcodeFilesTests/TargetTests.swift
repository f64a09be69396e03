import Testing
import XcodeFiles

struct TargetTests {
    private func target(
        project: String = "", debug: String = "", release: String = "", type: String = "application"
    ) throws -> Target {
        let text = """
            { rootObject = ROOT; objects = {
                ROOT = {isa = PBXProject; buildConfigurationList = OUTER; targets = (APP); };
                APP = {name = "2 Go-App"; buildConfigurationList = INNER; productType = "com.apple.product-type.\(type)"; };
                OUTER = {buildConfigurations = (A, B); };
                INNER = {buildConfigurations = (C, D); defaultConfigurationName = Release; };
                A = {name = Debug; buildSettings = {\(project)}; };
                B = {name = Release; buildSettings = {\(project)}; };
                C = {name = Debug; buildSettings = {\(debug)}; };
                D = {name = Release; buildSettings = {\(release)}; };
            }; }
            """
        return try #require(XcodeProject(text).targets.first)
    }

    @Test func whatIsNotWrittenIsUnknown() throws {
        let target = try target(debug: #"SWIFT_VERSION = "$(FROM_XCCONFIG)"; IPHONEOS_DEPLOYMENT_TARGET = nan;"#)
        #expect(target.swiftVersion == nil)
        #expect(target.deploymentTarget == nil)
        #expect(!target.isMainActorByDefault && !target.isTest && target.upcomingFeatures.isEmpty)
    }

    @Test func theTargetOverridesTheProjectAndTheLowestVersionCounts() throws {
        let target = try target(
            project: "SWIFT_VERSION = 5.0; IPHONEOS_DEPLOYMENT_TARGET = 12.0;",
            debug: "SWIFT_VERSION = 6.0; IPHONEOS_DEPLOYMENT_TARGET = 17.0;",
            release: "IPHONEOS_DEPLOYMENT_TARGET = 15.4.1;")
        #expect(target.swiftVersion == 5)
        #expect(target.deploymentTarget == 15.4)
    }

    @Test(arguments: [
        ("", "__Go_App"), (#"PRODUCT_NAME = "${TARGET_NAME:c99extidentifier} Pro";"#, "__Go_App_Pro"),
        ("PRODUCT_NAME = Shop; PRODUCT_MODULE_NAME = Café;", "Café"), (#"PRODUCT_NAME = "$(UNSET)";"#, "__Go_App"),
        (#"PRODUCT_NAME = "$(A)$(A)"; A = "$(PRODUCT_NAME)$(PRODUCT_NAME)";"#, "__Go_App"),
    ])
    func theModuleIsNamedByTheDefaultConfiguration(settings: String, name: String) throws {
        #expect(try target(debug: "PRODUCT_NAME = Beta;", release: settings).moduleName == name)
    }

    @Test(arguments: ["bundle.unit-test", "bundle.ui-testing"])
    func testBundlesAreKnown(type: String) throws {
        #expect(try target(type: type).isTest)
    }

    @Test func defaultIsolationMustHoldInEveryConfiguration() throws {
        let setting = "SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor;"
        #expect(try target(project: setting).isMainActorByDefault)
        #expect(try !target(debug: setting).isMainActorByDefault)
    }

    @Test func featuresComeFromSettingsAndInheritedFlags() throws {
        let flags = #"OTHER_SWIFT_FLAGS = ("$(inherited)", "-DBETA");"#
        let target = try target(
            project: #"OTHER_SWIFT_FLAGS = "$(inherited) -enable-upcoming-feature ExistentialAny";"#,
            debug: flags + "SWIFT_UPCOMING_FEATURE_MEMBER_IMPORT_VISIBILITY = YES;",
            release: flags + "SWIFT_UPCOMING_FEATURE_CONCISE_MAGIC_FILE = NO;")
        #expect(target.upcomingFeatures == ["ExistentialAny", "MemberImportVisibility"])
    }
}

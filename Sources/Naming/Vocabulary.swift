/// The words by which apps commonly name things. They choose names and suggestions, and make no edit safe.
package enum Vocabulary {
    /// The slots whose protocol is named after their class.
    package static let plainSlots = ["delegate", "dataSource"]

    /// The values that a view shows.
    package static let shownValues = ["text", "attributedText", "image", "progress", "isOn", "isEnabled", "isHidden"]

    /// The names of static properties that give a shared instance.
    package static let singletonNames: Set = [
        "default", "general", "instance", "shared", "sharedInstance", "sharedManager", "standard",
    ]

    /// The system's shared objects for which a test commonly makes another.
    package static let replaceableSystemTypes: Set = ["URLSession", "UserDefaults"]

    /// What only a controller should do. A helper that does it stays, and the new object calls back.
    package static let controllerWork: Set = [
        "present", "dismiss", "show", "showDetailViewController", "performSegue", "navigationController",
        "navigationItem", "tabBarController", "splitViewController", "addChild", "presentingViewController",
    ]

    /// What a plain `UIViewController` is needed for, to show other screens.
    package static let presentingMembers: Set = ["present", "dismiss", "show", "navigationController"]

    /// Words of marks and names that say what kind of code follows, and not what it is about.
    package static let vagueTopics: Set = [
        "action", "actions", "api", "button", "changed", "controller", "delegate", "did", "extension", "extensions",
        "function",
        "functions", "handler", "handlers", "handling", "helper", "helpers", "ib", "if", "internal", "lifecycle",
        "method",
        "methods", "misc", "needed", "other", "pressed", "private", "properties", "public", "setup", "support",
        "tapped",
        "ui", "utilities", "vc", "view", "views",
    ]

    /// Nouns for an activity, which can end a type's name as they are.
    package static let activities = [
        "Search", "Selection", "Import", "Export", "Pagination", "Timer", "Playback", "ing",
    ]

    /// What libraries commonly add to `UIView`, and a new view therefore avoids.
    package static let viewExtensionNames: Set = [
        "Invalidating", "x", "y", "width", "height", "size",
        "origin", "top", "bottom", "left", "right", "cornerRadius", "borderWidth", "borderColor", "shadowColor",
        "shadowOffset", "shadowOpacity", "shadowRadius", "layout", "pin", "flex", "easy", "hidden", "opaque", "focused",
        "userInteractionEnabled",
    ]

    /// How the names of other parts of a user interface end.
    package static let interfaceSuffixes = [
        "Alert", "Animator", "Bar", "ButtonItem", "Constraint", "Control", "DataSource", "Field", "HUD", "Layer",
        "Layout", "Recognizer", "Toast", "VC", "Window",
    ]

    /// Calls that tie a view to the model, or to what the controller observes.
    package static let bindingCalls: Set = [
        "addObserver", "assign", "bind", "disposed", "drive", "observe", "publisher", "sink", "store", "subscribe",
    ]

    /// Calls that subscribe to a stream.
    package static let subscribers: Set = ["assign", "bind", "drive", "sink", "subscribe"]

    /// Operators after which a stream ends.
    package static let streamEndings: Set = ["first", "output", "prefix", "single", "take", "timeout"]

    /// Words in the names of properties that style a view.
    package static let stylingWords = [
        "alignment", "alpha", "background", "border", "bounds", "color", "corner", "font", "inset", "lines", "mode",
        "opacity", "radius", "shadow",
        "spacing", "style", "tint",
    ]

    /// Types that say nothing about the subject of a function.
    package static let plainTypes: Set = ["Bool", "CGFloat", "Double", "Float", "Int", "NSObject", "TimeInterval"]

    /// The names of static properties that give an object of the surroundings.
    package static let ambientNames: Set = [
        "current", "default", "instance", "main", "shared", "sharedInstance", "sharedManager", "standard",
    ]

    /// How the names of objects that act, and are no data, end.
    package static let actorSuffixes = [
        "Controller", "Coordinator", "Delegate", "Handler", "Manager", "Service", "Store",
    ]

    /// Words that say what is done, or to what kind of thing, and not what it is about.
    package static let fillers = Set(
        """
        a action add all and any array at bar be begin btn build button by can cancel cancellable cancellables cell change \
        changed check clicked close configure delete done handler manager open save send service \
        container content controller count create current data did display do down end fetch finish first for from get \
        handle has hide id if in index info initial is item items label last list load make model needed needs new no not \
        of on perform press pressed refresh reload remove reset select selected set setup should show stack start state \
        table tap tapped text the to toggle touch up update value view views was will with
        """.split(whereSeparator: \.isWhitespace).map(String.init))

    /// How the name of a method that sets something up starts.
    package static let setupVerbs = ["setup", "setUp", "configure", "initialize", "init", "start"]

    /// Types that say nothing about the statement that names them.
    package static let vagueTypes = [
        "Bundle", "DispatchQueue", "ProcessInfo", "String", "Task", "UIApplication", "UIDevice", "URL",
    ]

    /// What the setup of a window spells.
    package static let windowNames = ["window", "UIWindow", "rootViewController"]

    /// Calls that let go of what their receiver holds.
    package static let releases = [
        "cancel", "invalidate", "removeAll", "removeFromParent", "removeFromSuperview", "dispose",
    ]

    /// Members that give a stream without an end.
    package static let endlessSources = ["objectWillChange", "publish", "rx"]

    /// How the names of an app's own parts of the screen end.
    package static let screenSuffixes = ["View", "Controller", "Alert", "Toast", "Coordinator"]

    /// Factories whose name says less than their type.
    package static let bareFactoryVerbs = ["begin", "start", "build", "make", "create"]

    /// How the name of a factory starts.
    package static let factoryVerbs = ["make", "create", "instantiate", "new", "segueTo"]

    /// What says nothing about a screen.
    package static let vagueScreens = ["", "Vc", "Nav", "Navigation", "Hosting", "Host", "Initial", "UINavigation"]

    /// How a segue's identifier starts.
    package static let seguePrefixes = ["Segue", "Show", "Present", "Push", "Open", "GoTo", "To"]

    /// How a coordinator's name ends.
    package static let coordinatorSuffixes = ["Coordinator", "Navigator", "Router"]

    /// How a coordinator's methods start.
    package static let navigationVerbs = ["go", "navigate", "open", "present", "show"]

    /// Words for the kind of a view.
    package static let viewKinds = ["collection", "container", "content", "main", "scroll", "stack", "table", "view"]

    /// How the name of a question starts.
    package static let questionOpenings: Set = ["are", "can", "did", "has", "is", "needs", "should", "was"]

    /// How a method that presents starts.
    package static let presentingVerbs = ["present", "show", "display"]

    /// How the name of a method that starts to observe begins.
    package static let observingVerbs = ["bind", "listen", "observe", "register", "subscribe"]

    /// What a name says before the topic of an alert or a menu.
    package static let builderOpenings = [
        "bind", "build", "configure", "create", "did", "display", "get", "handle", "make", "on", "present", "press",
        "prompt", "set", "setup", "show", "tap", "the", "up", "update",
    ]

    /// Words for alerts, menus and their parts, which say nothing about one of them.
    package static let productWords = [
        "ac", "action", "actions", "alert", "bar", "button", "config", "configuration", "controller", "dialog",
        "handler", "item", "label", "layout",
        "menu", "picker", "section", "sheet", "swipe", "title", "ui", "vc",
    ]

    /// Topics that fit any alert.
    package static let vagueProducts = [
        "compositional", "confirm", "long", "longpress", "tablelong", "confirmation", "handler", "option", "options",
        "prompt",
    ]

    /// How a handler's name starts.
    static let handlerPrefixes = ["didTap", "handle", "did", "on"]

    /// What says nothing about a view.
    package static let vagueViews = [
        "", "Container", "Stack", "Wrapper", "V", "Table", "Collection", "ViewDidLoad", "Init", "UI", "Views",
        "Subviews",
    ]

    /// How a method that makes a view starts.
    package static let makerVerbs = ["Make", "Create", "Build", "Setup", "SetUp", "Configure", "Add"]

    /// How calls start that begin work, and are no setup.
    package static let startingVerbs = ["become", "begin", "load", "reload"]

    /// The words for an event before a handler's deed.
    package static let eventOpenings = ["did", "tap", "press", "click", "on", "handle", "user"]

    /// The words for an event after a handler's deed.
    package static let eventClosings = [
        "action", "btn", "button", "click", "clicked", "pressed", "tap", "tapped", "touched", "was", "did",
    ]

    /// Verbs that a property does without.
    package static let computingVerbs = ["build", "calculate", "compute", "create", "generate", "get", "make"]

    /// Properties that say nothing without their owner.
    package static let vagueValues = [
        "bounds", "center", "constant", "count", "frame", "height", "isEmpty", "isHidden", "isOn", "size", "text",
        "value",
        "width", "x", "y", "top", "bottom", "left", "right",
    ]

    /// Links of a chain that say nothing about its value.
    package static let vagueOwners = ["self", "bounds", "frame", "size", "origin", "main", "shared"]

    /// Links of a chain that a parameter's name leaves out.
    package static let silentLinks = ["self", "shared", "main", "current", "standard"]

    /// Calls of a layout library that relate one view to another.
    package static let layoutRelations = ["equalTo", "lessThanOrEqualTo", "greaterThanOrEqualTo"]

    /// How the protocols end that lead back from an extracted object.
    package static let glueSuffixes = ["DataSourceDelegate", "InteractorDelegate"]

}

// The SDK's text says what code does with marks. They are attributes on a member, or on a type or an extension as the
// default for its methods, initializers and subscripts. A member's own marks replace the default.
//
// A function without a mark may do anything, and may run the app's code. A property without one is a stored value:
// reading it is pure, and setting it changes only the receiver.
//
//     @pure           Reads only its receiver and arguments, and changes only a `mutating` receiver or an `inout`
//                     argument. Of the app's code it runs only the closures it is given, and witnesses such as `==`.
//     @contained      Like pure, but may change its receiver and the system's objects that it is given.
//     @volatile       Like pure, but reads the outside world, so each result may differ: `Date()`, `Locale.current`.
//     @outputs        Changes the outside world, and runs none of the app's code: `print`.
//     @traps          Beside one of those: may stop the program, as an array's subscript does.
//     @callsOut       May run any of the app's code: a property's accessor, or a method in spite of its type's default.
//     @defers         Only keeps its escaping closure, to run it later: `DispatchQueue.async`.
//     @runs(a, b)     It calls the methods of those names on its receiver or its arguments, which the app may override.
//     @instantiates   It makes an object of the class that its result is cast to, through `init(coder:)`.
//
// An escaping closure may run on any thread, unless its type is `@MainActor` or its function has one of these:
//
//     @onReceiver     It runs on the queue that is the receiver. `@mainQueue` marks the properties that are the main one.
//     @inheritsActor  It runs on the caller's actor or thread: `Task.init`.
//
//     @runsOnce(name) The closure of that parameter has run once when the function returns, though it may be `@escaping`.
//
// Other marks say what UIKit does with a member:
//
//     @phase(name)    UIKit calls it at that point in a controller's life. `Phase` has the names.
//     @targets        It sends actions to the target that it is given, and does not hold that.
//     @seesTargets    It takes targets away, or tells which there are.
//     @keeps          A property holds its value, a method its argument, and a class what it is made with.
//     @chrome         It is about a controller's bars or presentation, which its views do not see.
//     @pops           It can take a controller off a navigation stack.
//     @spreads        It can reach other views than its receiver, as a layout pass does.
//     @inherited      It depends on the views and controllers above its receiver.
//     @geometry       It is a view's place or size.
//     @reloads        It only repeats what a view does when it is given a data source.
//     @singleton      It is always the same object, and nothing can tell when it is first read.
//     @scalar         Objective-C has this type, but not as an optional. A `@bridged` one it has as an object.
//
// The tests compile the modules that Linux lacks. The others are only read, and all in them is public without saying so.
// A concrete type states its associated types, unless a generic parameter has the name. Operators between two values
// of one type are left out where no protocol requires them.

extension SDK {
    /// The modules that need no screen. Foundation and ObjectiveC are two halves of one, and bring each other.
    static let coreModules = [
        Module("Swift", swiftBasics, swiftProtocols, swiftNumbers, swiftSequences, swiftCollections, swiftConcurrency),
        Module("Darwin", darwin),
        Module("Dispatch", dispatch),
        Module("Foundation", foundationValues, foundationText, foundationSystem, foundationObject),
        Module("ObjectiveC", objectiveC),
        Module("os", os),
        Module("OSLog", "@_exported import Foundation", "@_exported import os"),
        Module("QuartzCore", quartzCore),
        Module("CoreGraphics", "@_exported import QuartzCore"),
        Module("Combine", combine),
    ]
}

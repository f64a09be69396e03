import Controllers
import Moves
import Semantics
import Syntax
import Workspace
import XcodeFiles

/// The view that gets a class of its own, and how that class is put in its place.
struct ViewRoot: Sendable {
    enum Installation: Sendable {
        /// In `loadView`, for the statement that made the root there. `background` is that of an empty scene.
        case code(replacing: Node?, background: String?)
        /// As the custom class of the root view in a storyboard or xib.
        case interface(InterfaceRoot)
        /// In place of a container that this binding creates.
        case subtree(binding: Node, property: Member?)
        /// The controller holds a root view of its own class already.
        case existing(holder: Member, type: NominalType)
    }

    /// When the new view exists, and so can hold the controller's properties.
    enum Lifetime {
        case withController, onFirstUse, onceLoaded, local
    }

    let installation: Installation
    let base: ViewClass
    /// Whether a lazy container needs the controller, so that to make it sooner could make a difference.
    var isMadeFromController = false

    /// Whether the controller makes a new root view when it first needs it, and so can give it values and delegates.
    var isMadeOnFirstUse = false
    /// Whether it takes only code about views of its own, and then also the code that fills them.
    var keepsToItself = false

    var isSubtree: Bool { if case .subtree = installation { true } else { false } }
    var interface: InterfaceRoot? { if case .interface(let root) = installation { root } else { nil } }
    /// Whether the refactoring writes the statement that installs the view, and can wire actions beside it.
    var isInstalledInCode: Bool { if case .code = installation { true } else { false } }

    /// The controller's property for the view, if it has one already.
    var holder: Member? {
        switch installation {
        case .subtree(_, let property): property
        case .existing(let holder, _): holder
        case .code, .interface: nil
        }
    }

    /// The name of the local variable that holds a subtree.
    var local: Node? {
        if case .subtree(let binding, nil) = installation { binding.child(.boundName) } else { nil }
    }

    var lifetime: Lifetime {
        guard !isMadeOnFirstUse else { return .onFirstUse }
        guard let holder else { return local != nil ? .local : interface != nil ? .onceLoaded : .withController }
        if !holder.isLazy, holder.node.initialValue != nil { return .withController }
        guard isSubtree else { return .onceLoaded }
        return isMadeFromController ? .local : .onFirstUse
    }

    func isMeant(by reference: Reference) -> Bool {
        (reference.isControllerView && !isSubtree) || (holder != nil && reference.members.first == holder)
    }
}

import Controllers

/// Every refactoring, easiest first.
package enum Registry {
    package static let ids = ["extract-data-source"]

    /// The actions for a cursor or a selection, disabled ones too.
    package static func actions(for request: ActionRequest, in analysis: Analysis) -> [Action] {
        []
    }
}

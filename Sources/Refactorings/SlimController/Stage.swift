/// The order of attack, safest first.
enum Stage: CaseIterable {
    case functions, loading, nestedTypes, dataSources, delegates, computations, views, navigation, viewModels
    case storyboardObjects, children, helpers

    var activity: String {
        switch self {
        case .functions: "Pure functions"
        case .loading: "Loading of resources"
        case .nestedTypes: "Nested types"
        case .dataSources: "Data sources"
        case .delegates: "Delegates"
        case .computations: "Computations"
        case .views: "Views"
        case .navigation: "Navigation"
        case .viewModels: "View models"
        case .storyboardObjects: "Storyboard objects"
        case .children: "Child controllers"
        case .helpers: "Helpers"
        }
    }
}

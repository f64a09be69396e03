/// The order of attack. Features go first, since a cut by protocol would take them apart. What can be added to a type that
/// exists comes after the steps that make types.
enum Stage: CaseIterable {
    case features, views, dataSources, delegates, viewModels, children, additions, builders, services, navigation
    case functions, loading, nestedTypes

    var activity: String {
        switch self {
        case .features: "Features"
        case .views: "Views"
        case .dataSources: "Data sources"
        case .delegates: "Delegates"
        case .viewModels: "View models"
        case .children: "Child controllers"
        case .additions: "Additions to types"
        case .builders: "Builders"
        case .services: "Services"
        case .navigation: "Navigation"
        case .functions: "Pure functions"
        case .loading: "Loading of resources"
        case .nestedTypes: "Nested types"
        }
    }
}

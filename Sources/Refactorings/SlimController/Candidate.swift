import Controllers
import Naming
import Semantics
import Syntax

/// A place where a step may be found.
struct Candidate: Sendable {
    let stage: Stage
    /// The first that has a step worth taking is taken.
    let refactorings: [String]
    /// The member on whose name they are asked for. Otherwise that is the controller's.
    var member: Member?
    /// The fewest code lines that it has to remove.
    let minimumLines: Int
    /// Tells apart those of a stage, across the edits of a chain.
    var subject = ""

    var key: String { "\(stage) \(subject)" }
    /// Whether it can give another step of its kind at once.
    var mayRepeat: Bool { [.features, .views, .dataSources, .additions, .services].contains(stage) }
}

extension StepSearch {
    /// A cheap look for what could be large enough, the largest first.
    func candidates(of stage: Stage) -> [Candidate] {
        let (controller, analysis) = (draft.graph.controller, draft.graph.analysis)
        let members = controller.type.members.filter { controller.type.countsLines(of: $0.part) }
        let minimum = Worth(for: controller)
        func on(_ members: [Member], _ ids: [String], atLeast lines: Int) -> [Candidate] {
            members.filter { $0.codeLines >= lines }.sorted { $0.codeLines > $1.codeLines }.map {
                Candidate(stage: stage, refactorings: ids, member: $0, minimumLines: lines, subject: $0.fullName)
            }
        }
        func whole(_ id: String, if hasMaterial: Bool, atLeast lines: Int = minimum.type) -> [Candidate] {
            hasMaterial ? [Candidate(stage: stage, refactorings: [id], minimumLines: lines)] : []
        }
        var jobs: Responsibilities { analysis.responsibilities(of: controller) }
        switch stage {
        case .features: return whole(ExtractClass.id, if: controller.hasFeatures)
        case .views:
            return whole(ExtractView.id, if: jobs.lines(of: .viewCode) > 0 || members.contains(where: \.isOutlet))
        case .dataSources: return whole(ExtractDataSource.id, if: !jobs.dataSources.isEmpty, atLeast: minimum.duty)
        case .delegates:
            // Helpers and state go along, which can double it. What leads back from an extracted object has to stay.
            let roles = jobs.delegates.filter {
                $0.lines * 2 >= minimum.type && !Vocabulary.glueSuffixes.contains(where: $0.name.hasSuffix)
            }
            return roles.sorted { $0.lines > $1.lines }.compactMap { role in
                role.shares.first { controller.type.owns($0.member) }.map {
                    Candidate(
                        stage: stage, refactorings: [ExtractDelegate.id], member: $0.member, minimumLines: minimum.type,
                        subject: role.name)
                }
            }
        case .viewModels: return whole(ExtractViewModel.id, if: controller.codeLines > 4 * minimum.type)
        case .children:
            return whole(
                ExtractChildController.id, if: controller.codeLines > 4 * minimum.collaborator,
                atLeast: minimum.collaborator)
        case .additions: return whole(MoveToType.id, if: controller.hasFeatures, atLeast: Worth.addition)
        case .builders:
            return whole(ExtractBuilder.id, if: controller.codeLines > 4 * minimum.duty, atLeast: Worth.addition)
        case .services: return whole(ExtractFunction.id, if: controller.hasFeatures, atLeast: Worth.addition)
        case .navigation: return whole(ExtractCoordinator.id, if: !jobs.navigation.isEmpty, atLeast: Worth.addition)
        case .functions:
            // What has no result has effects, and those are better off in an object.
            let pure = members.filter {
                $0.kind == .method && $0.hasResult && $0.codeLines >= minimum.function
                    && analysis.isStateless($0, in: controller.type)
            }
            return on(pure, [MoveToModel.id, ExtractPureFunction.id], atLeast: minimum.function)
        case .loading:
            let loaders = members.filter { BundleLoading.statements(in: $0, analysis: analysis) != nil }
            return on(loaders, [ExtractExtension.id], atLeast: minimum.function)
        case .nestedTypes:
            let constants = members.filter { $0.isStatic && $0.isConstant && $0.part == controller.type.declaration }
            let group = constants.prefix(constants.codeLines >= minimum.type ? 1 : 0).map {
                Candidate(stage: stage, refactorings: [MoveNestedType.id], member: $0, minimumLines: minimum.type)
            }
            return on(members.filter(\.declaration.kind.isNominalType), [MoveNestedType.id], atLeast: minimum.type)
                + group
        }
    }
}

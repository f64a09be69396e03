import Controllers
import Naming
import Semantics
import Syntax

/// A place where a step may be found.
struct Candidate: Sendable {
    /// Names it across the edits of a chain.
    let key: String
    /// The first that has a step worth taking is taken.
    let refactorings: [String]
    let node: Node
    let range: Range<Int>
    /// The fewest code lines that it has to remove.
    let minimumLines: Int
    /// Whether it can give another step of its kind at once.
    var mayRepeat: Bool { refactorings == [ExtractHelper.id] }
}

extension StepSearch {
    /// A cheap look for what could be large enough, the largest first.
    func candidates(of stage: Stage) -> [Candidate] {
        let (controller, analysis) = (draft.graph.controller, draft.graph.analysis)
        let members = controller.type.members.filter { controller.type.countsLines(of: $0.part) }
        let minimum = Worth(for: controller)
        func on(_ members: [Member], _ ids: [String], atLeast lines: Int) -> [Candidate] {
            members.filter { $0.codeLines >= lines }.sorted { $0.codeLines > $1.codeLines }.map {
                Candidate(
                    key: ids[0] + $0.fullName, refactorings: ids, node: $0.node, range: $0.nameRange,
                    minimumLines: lines)
            }
        }
        func whole(_ id: String, if hasMaterial: Bool, atLeast lines: Int = minimum.type) -> [Candidate] {
            let name = controller.type.declaration.headerName
            return hasMaterial
                ? [Candidate(key: id, refactorings: [id], node: name, range: name.range, minimumLines: lines)]
                : []
        }
        var jobs: Responsibilities { analysis.responsibilities(of: controller) }
        switch stage {
        case .functions:
            // What has no result has effects, and those are better off in an object.
            let pure = members.filter {
                $0.kind == .method && $0.hasResult && $0.codeLines >= minimum.function
                    && analysis.isStateless($0, in: controller.type)
            }
            return on(pure, [MoveToModel.id, ExtractPureFunction.id], atLeast: minimum.function)
        case .loading:
            return members.compactMap { member in
                guard let run = BundleLoading.statements(in: member, analysis: analysis), let first = run.first,
                    let last = run.last
                else { return nil }
                return Candidate(
                    key: ExtractExtension.id + member.fullName, refactorings: [ExtractExtension.id], node: first,
                    range: first.range.lowerBound..<last.range.upperBound, minimumLines: minimum.function)
            }
        case .nestedTypes:
            let constants = members.filter { $0.isStatic && $0.isConstant && $0.part == controller.type.declaration }
            let group = constants.prefix(constants.codeLines >= minimum.type ? 1 : 0).map {
                Candidate(
                    key: "constants", refactorings: [MoveNestedType.id], node: $0.node, range: $0.nameRange,
                    minimumLines: minimum.type)
            }
            return on(members.filter(\.declaration.kind.isNominalType), [MoveNestedType.id], atLeast: minimum.type)
                + group
        case .dataSources: return whole(ExtractDataSource.id, if: !jobs.dataSources.isEmpty, atLeast: minimum.duty)
        case .delegates:
            // Helpers and state go along, which can double it. What leads back from an extracted object has to stay.
            return jobs.delegates.filter {
                $0.lines * 2 >= minimum.type
                    && !Vocabulary.glueSuffixes.contains(where: $0.name.hasSuffix)
            }.sorted { $0.lines > $1.lines }.compactMap {
                role in
                role.shares.first { controller.type.owns($0.member) }.map {
                    Candidate(
                        key: role.name, refactorings: [ExtractDelegate.id], node: $0.member.node,
                        range: $0.member.nameRange,
                        minimumLines: minimum.type)
                }
            }
        case .computations:
            let methods = members.filter {
                $0.kind == .method && $0.codeLines > minimum.type && ComputationFinder.mayFind(in: $0)
            }
            return on(methods, [SplitComputation.id], atLeast: minimum.type)
        case .views:
            return whole(ExtractView.id, if: jobs.lines(of: .viewCode) > 0 || members.contains(where: \.isOutlet))
        case .navigation:
            return whole(ExtractCoordinator.id, if: !jobs.navigation.isEmpty, atLeast: minimum.duty)
        case .viewModels: return whole(ExtractViewModel.id, if: controller.codeLines > 4 * minimum.type)
        case .storyboardObjects:
            // A second interactor would only divide the actions by what was left over.
            let hasInteractor = members.contains { $0.isOutlet && $0.name.lowercased().hasSuffix("interactor") }
            return whole(
                ExtractStoryboardObject.id, if: !hasInteractor && members.contains { $0.isAction || $0.isOutlet },
                atLeast: minimum.collaborator)
        case .helpers:
            return whole(ExtractHelper.id, if: controller.hasFeatures, atLeast: minimum.collaborator)
        case .children:
            return whole(
                ExtractChildController.id, if: controller.codeLines > 4 * minimum.collaborator,
                atLeast: minimum.collaborator)
        }
    }
}

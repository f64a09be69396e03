import Controllers
import Semantics
import Syntax

extension Member {
    /// Whether a closure of plain parameters and no result can stand in for this method.
    var isPlainCommand: Bool { declaration.annotatedType == nil && hasPlainParameters }

    /// Whether a call gives this method all its arguments, each in parentheses.
    func isGivenEveryArgument(by call: Node) -> Bool {
        call.arguments.count == declaration.parameters.count && call.arguments.allSatisfy { $0.kind == .argument }
    }

    /// Whether a closure can take what this method takes.
    var hasPlainParameters: Bool {
        kind == .method && declaration.asFunction?.isGeneric == false
            && declaration.asFunction?.throwsOrSuspends == false
            && !declaration.hasAttribute("available")
            && declaration.parameters.allSatisfy { parameter in
                parameter.annotatedType.map {
                    $0.kind != .qualifiedType && $0.kind != .functionType && $0.kind != .unwrappedType
                } ?? false
            }
    }

    /// The statement with which a method leaves when there is no controller, if a neutral result is evident.
    var earlyExit: String? {
        guard kind == .method else { return nil }
        guard let result = declaration.annotatedType else { return "return" }
        switch result.kind {
        case .optionalType: return "return nil"
        case .arrayType: return "return []"
        default:
            let neutral = [
                "Int": "0", "CGFloat": "0", "Bool": "false", "String": "\"\"", "IndexPath": "IndexPath()",
                "Double": "0", "TimeInterval": "0", "CGSize": ".zero", "CGRect": ".zero", "UIEdgeInsets": ".zero",
                "UITableViewCell": "UITableViewCell()", "UICollectionViewCell": "UICollectionViewCell()",
                "UICollectionReusableView": "UICollectionReusableView()",
            ]
            return neutral[result.text].map { "return \($0)" }
        }
    }
}

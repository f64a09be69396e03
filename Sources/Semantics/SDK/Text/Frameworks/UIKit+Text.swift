extension SDK {
    static let uiKitText = #"""
        public enum NSTextAlignment: _Enum { case left, center, right, justified, natural }
        public enum NSLineBreakMode: _Enum { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle }
        public enum UITextAutocapitalizationType: _Enum { case none, words, sentences, allCharacters }
        public enum UITextAutocorrectionType: _Enum { case `default`, no, yes }
        public enum UITextSpellCheckingType: _Enum { case `default`, no, yes }
        public enum UIKeyboardType: _Enum { case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad, alphabet }
        public enum UIKeyboardAppearance: _Enum { case `default`, dark, light }
        public enum UIReturnKeyType: _Enum { case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue` }
        public enum UITextItemInteraction: _Enum { case invokeDefaultAction, presentActions, preview }
        public struct UITextContentType: _Key { public static let name, username, password, newPassword, emailAddress, URL, oneTimeCode: Self }
        public struct NSUnderlineStyle: OptionSet {
          public static let single, thick, double: Self
          @pure public init(rawValue: Int)
          public let rawValue: Int
        }
        open class NSParagraphStyle: NSObject {
          @pure public override init()
        }
        open class NSMutableParagraphStyle: NSParagraphStyle {
          @pure public override init()
          open var alignment: NSTextAlignment
          open var lineBreakMode: NSLineBreakMode
          open var lineSpacing: CGFloat
          open var lineHeightMultiple: CGFloat
          open var paragraphSpacing: CGFloat
          open var headIndent: CGFloat
          open var firstLineHeadIndent: CGFloat
          open var minimumLineHeight: CGFloat
          open var maximumLineHeight: CGFloat
          open var paragraphSpacingBefore: CGFloat
          open var tailIndent: CGFloat
          open var defaultTabInterval: CGFloat
          open var hyphenationFactor: Float
        }
        extension NSAttributedString.Key { public static let font, paragraphStyle, foregroundColor, backgroundColor, kern, strikethroughStyle, underlineStyle, underlineColor, strokeColor, strokeWidth, shadow, attachment, link, baselineOffset, textEffect: Self }
        @preconcurrency @MainActor @objc public protocol UITextInputTraits: NSObjectProtocol {
          optional var autocapitalizationType: UITextAutocapitalizationType { get set }
          optional var autocorrectionType: UITextAutocorrectionType { get set }
          optional var spellCheckingType: UITextSpellCheckingType { get set }
          optional var smartQuotesType: UITextSmartQuotesType { get set }
          optional var smartDashesType: UITextSmartDashesType { get set }
          optional var smartInsertDeleteType: UITextSmartInsertDeleteType { get set }
          optional var inlinePredictionType: UITextInlinePredictionType { get set }
          optional var keyboardType: UIKeyboardType { get set }
          optional var keyboardAppearance: UIKeyboardAppearance { get set }
          optional var returnKeyType: UIReturnKeyType { get set }
          optional var enablesReturnKeyAutomatically: Bool { get set }
          optional var isSecureTextEntry: Bool { get set }
          optional var textContentType: UITextContentType! { get set }
          optional var passwordRules: UITextInputPasswordRules? { get set }
          optional var mathExpressionCompletionType: UITextMathExpressionCompletionType { get set }
          optional var writingToolsBehavior: UIWritingToolsBehavior { get set }
          optional var allowedWritingToolsResultOptions: UIWritingToolsResultOptions { get set }
          optional var conversationContext: UIConversationContext? { get set }
          optional var allowsNumberPadPopover: Bool { get set }
        }
        open class UILabel: UIView {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open var text: String?
          open var attributedText: NSAttributedString?
          open var font: UIFont!
          open var textColor: UIColor!
          open var highlightedTextColor: UIColor?
          open var shadowColor: UIColor?
          open var textAlignment: NSTextAlignment
          open var lineBreakMode: NSLineBreakMode
          open var numberOfLines: Int
          open var adjustsFontSizeToFitWidth: Bool
          open var adjustsFontForContentSizeCategory: Bool
          open var isEnabled: Bool
          open var isHighlighted: Bool
          open var minimumScaleFactor: CGFloat
          open var preferredMaxLayoutWidth: CGFloat
          open var shadowOffset: CGSize
          open var baselineAdjustment: UIBaselineAdjustment
          open var allowsDefaultTighteningForTruncation: Bool
          open var showsExpansionTextWhenTruncated: Bool
          open func drawText(in rect: CGRect)
          open func textRect(forBounds: CGRect, limitedToNumberOfLines: Int) -> CGRect
        }
        open class UITextField: UIControl, UITextInputTraits, UIKeyInput {
          public enum BorderStyle: _Enum { case none, line, bezel, roundedRect }
          public enum ViewMode: _Enum { case never, whileEditing, unlessEditing, always }
          public enum DidEndEditingReason: _Enum { case committed, cancelled }
          public static let textDidChangeNotification: Notification.Name
          public static let textDidBeginEditingNotification, textDidEndEditingNotification: Notification.Name
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open weak var delegate: UITextFieldDelegate?
          open var text: String?
          open var placeholder: String?
          open var attributedText: NSAttributedString?
          open var attributedPlaceholder: NSAttributedString?
          open var font: UIFont?
          open var textColor: UIColor?
          open var textAlignment: NSTextAlignment
          open var borderStyle: BorderStyle
          open var clearButtonMode: ViewMode
          open var leftViewMode: ViewMode
          open var rightViewMode: ViewMode
          open var leftView: UIView?
          open var rightView: UIView?
          public var isEditing: Bool { get }
          open var adjustsFontSizeToFitWidth: Bool
          open var adjustsFontForContentSizeCategory: Bool
          open override var inputView: UIView? { get set }
          @keeps open override var inputAccessoryView: UIView? { get set }
          open var autocapitalizationType: UITextAutocapitalizationType
          open var autocorrectionType: UITextAutocorrectionType
          open var spellCheckingType: UITextSpellCheckingType
          open var smartQuotesType: UITextSmartQuotesType
          open var smartDashesType: UITextSmartDashesType
          open var smartInsertDeleteType: UITextSmartInsertDeleteType
          open var inlinePredictionType: UITextInlinePredictionType
          open var keyboardType: UIKeyboardType
          open var keyboardAppearance: UIKeyboardAppearance
          open var returnKeyType: UIReturnKeyType
          open var enablesReturnKeyAutomatically: Bool
          open var isSecureTextEntry: Bool
          open var textContentType: UITextContentType!
          open var passwordRules: UITextInputPasswordRules?
          open var mathExpressionCompletionType: UITextMathExpressionCompletionType
          open var writingToolsBehavior: UIWritingToolsBehavior
          open var allowedWritingToolsResultOptions: UIWritingToolsResultOptions
          open var conversationContext: UIConversationContext?
          open var allowsNumberPadPopover: Bool
          open var hasText: Bool { get }
          open var minimumFontSize: CGFloat
          open var clearsOnBeginEditing: Bool
          open var clearsOnInsertion: Bool
          open var background: UIImage?
          open var defaultTextAttributes: [NSAttributedString.Key: Any]
          @callsOut open var selectedTextRange: UITextRange?
          open var markedTextRange: UITextRange? { get }
          open var beginningOfDocument: UITextPosition { get }
          open var endOfDocument: UITextPosition { get }
          open func insertText(_ text: String)
          open func deleteBackward()
          @pure open func textRange(from: UITextPosition, to: UITextPosition) -> UITextRange?
          @pure open func position(from: UITextPosition, offset: Int) -> UITextPosition?
          @pure open func offset(from: UITextPosition, to: UITextPosition) -> Int
          open func textRect(forBounds: CGRect) -> CGRect
          open func editingRect(forBounds: CGRect) -> CGRect
          open func placeholderRect(forBounds: CGRect) -> CGRect
        }
        open class UITextView: UIScrollView, UITextInputTraits, UIKeyInput {
          public static let textDidChangeNotification, textDidBeginEditingNotification, textDidEndEditingNotification: Notification.Name
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          @pure public init(frame: CGRect, textContainer: NSTextContainer?)
          open weak var delegate: UITextViewDelegate?
          @callsOut open var text: String!
          @callsOut open var attributedText: NSAttributedString!
          open var font: UIFont?
          open var textColor: UIColor?
          open var textAlignment: NSTextAlignment
          @callsOut open var selectedRange: NSRange
          open var isEditable: Bool
          open var isSelectable: Bool
          open var adjustsFontForContentSizeCategory: Bool
          open var textContainerInset: UIEdgeInsets
          open var linkTextAttributes: [NSAttributedString.Key: Any]!
          @keeps open override var inputAccessoryView: UIView? { get set }
          open var autocapitalizationType: UITextAutocapitalizationType
          open var autocorrectionType: UITextAutocorrectionType
          open var spellCheckingType: UITextSpellCheckingType
          open var smartQuotesType: UITextSmartQuotesType
          open var smartDashesType: UITextSmartDashesType
          open var smartInsertDeleteType: UITextSmartInsertDeleteType
          open var inlinePredictionType: UITextInlinePredictionType
          open var keyboardType: UIKeyboardType
          open var keyboardAppearance: UIKeyboardAppearance
          open var returnKeyType: UIReturnKeyType
          open var enablesReturnKeyAutomatically: Bool
          open var isSecureTextEntry: Bool
          open var textContentType: UITextContentType!
          open var passwordRules: UITextInputPasswordRules?
          open var mathExpressionCompletionType: UITextMathExpressionCompletionType
          open var writingToolsBehavior: UIWritingToolsBehavior
          open var allowedWritingToolsResultOptions: UIWritingToolsResultOptions
          open var conversationContext: UIConversationContext?
          open var allowsNumberPadPopover: Bool
          open var hasText: Bool { get }
          open var dataDetectorTypes: UIDataDetectorTypes
          open var typingAttributes: [NSAttributedString.Key: Any]
          open var allowsEditingTextAttributes: Bool
          open var isFindInteractionEnabled: Bool
          open var textContainer: NSTextContainer { get }
          open var textStorage: NSTextStorage { get }
          open var layoutManager: NSLayoutManager { get }
          @callsOut open var selectedTextRange: UITextRange?
          open var markedTextRange: UITextRange? { get }
          open var beginningOfDocument: UITextPosition { get }
          open var endOfDocument: UITextPosition { get }
          open override var inputView: UIView? { get set }
          open func scrollRangeToVisible(_ range: NSRange)
          open func insertText(_ text: String)
          open func deleteBackward()
          @pure open func textRange(from: UITextPosition, to: UITextPosition) -> UITextRange?
          @pure open func position(from: UITextPosition, offset: Int) -> UITextPosition?
          @pure open func offset(from: UITextPosition, to: UITextPosition) -> Int
          open func caretRect(for: UITextPosition) -> CGRect
          open func replace(_ range: UITextRange, withText: String)
        }
        open class UISearchBar: UIView, UITextInputTraits {
          public enum Style: _Enum { case `default`, prominent, minimal }
          public enum Icon: _Enum { case search, clear, bookmark, resultsList }
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open weak var delegate: UISearchBarDelegate?
          open var text: String?
          open var placeholder: String?
          open var showsCancelButton: Bool
          open var showsScopeBar: Bool
          open var isTranslucent: Bool
          open var barTintColor: UIColor?
          open var barStyle: UIBarStyle
          open var searchBarStyle: Style
          open var scopeButtonTitles: [String]?
          open var selectedScopeButtonIndex: Int
          open var backgroundImage: UIImage?
          open var searchTextField: UISearchTextField { get }
          open var autocapitalizationType: UITextAutocapitalizationType
          open var autocorrectionType: UITextAutocorrectionType
          open var spellCheckingType: UITextSpellCheckingType
          open var smartQuotesType: UITextSmartQuotesType
          open var smartDashesType: UITextSmartDashesType
          open var smartInsertDeleteType: UITextSmartInsertDeleteType
          open var inlinePredictionType: UITextInlinePredictionType
          open var keyboardType: UIKeyboardType
          open var keyboardAppearance: UIKeyboardAppearance
          open var returnKeyType: UIReturnKeyType
          open var enablesReturnKeyAutomatically: Bool
          open var isSecureTextEntry: Bool
          open var textContentType: UITextContentType!
          open var passwordRules: UITextInputPasswordRules?
          open var mathExpressionCompletionType: UITextMathExpressionCompletionType
          open var writingToolsBehavior: UIWritingToolsBehavior
          open var allowedWritingToolsResultOptions: UIWritingToolsResultOptions
          open var conversationContext: UIConversationContext?
          open var allowsNumberPadPopover: Bool
          open var prompt: String?
          open var showsBookmarkButton: Bool
          open var showsSearchResultsButton: Bool
          @keeps open override var inputAccessoryView: UIView? { get set }
          @contained open func setShowsCancelButton(_ shows: Bool, animated: Bool)
          @contained open func setImage(_ image: UIImage?, for: Icon, state: UIControl.State)
          @contained open func setShowsScope(_ shows: Bool, animated: Bool)
        }
        @preconcurrency @MainActor @objc public protocol UITextFieldDelegate: NSObjectProtocol {
          optional func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
          optional func textFieldDidBeginEditing(_ textField: UITextField)
          optional func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
          optional func textFieldDidEndEditing(_ textField: UITextField)
          optional func textFieldDidChangeSelection(_ textField: UITextField)
          optional func textFieldShouldClear(_ textField: UITextField) -> Bool
          optional func textFieldShouldReturn(_ textField: UITextField) -> Bool
          optional func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String) -> Bool
          optional func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason)
          optional func textField(_ textField: UITextField, shouldChangeCharactersInRanges: [NSValue], replacementString: String) -> Bool
          optional func textField(_ textField: UITextField, editMenuForCharactersIn: NSRange, suggestedActions: [UIMenuElement]) -> UIMenu?
          optional func textField(_ textField: UITextField, editMenuForCharactersInRanges: [NSValue], suggestedActions: [UIMenuElement]) -> UIMenu?
          optional func textField(_ textField: UITextField, willPresentEditMenuWith: UIEditMenuInteractionAnimating)
          optional func textField(_ textField: UITextField, willDismissEditMenuWith: UIEditMenuInteractionAnimating)
          optional func textField(_ textField: UITextField, insertInputSuggestion: UIInputSuggestion)
        }
        @preconcurrency @MainActor @objc public protocol UITextViewDelegate: UIScrollViewDelegate {
          optional func textViewShouldBeginEditing(_ textView: UITextView) -> Bool
          optional func textViewDidBeginEditing(_ textView: UITextView)
          optional func textViewShouldEndEditing(_ textView: UITextView) -> Bool
          optional func textViewDidEndEditing(_ textView: UITextView)
          optional func textViewDidChange(_ textView: UITextView)
          optional func textViewDidChangeSelection(_ textView: UITextView)
          optional func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool
          optional func textView(_ textView: UITextView, shouldInteractWith url: URL, in range: NSRange, interaction: UITextItemInteraction) -> Bool
          optional func textView(_ textView: UITextView, shouldChangeTextInRanges: [NSValue], replacementText: String) -> Bool
          optional func textView(_ textView: UITextView, editMenuForTextIn: NSRange, suggestedActions: [UIMenuElement]) -> UIMenu?
          optional func textView(_ textView: UITextView, editMenuForTextInRanges: [NSValue], suggestedActions: [UIMenuElement]) -> UIMenu?
          optional func textView(_ textView: UITextView, willPresentEditMenuWith: UIEditMenuInteractionAnimating)
          optional func textView(_ textView: UITextView, willDismissEditMenuWith: UIEditMenuInteractionAnimating)
          optional func textView(_ textView: UITextView, primaryActionFor: UITextItem, defaultAction: UIAction) -> UIAction?
          optional func textView(_ textView: UITextView, menuConfigurationFor: UITextItem, defaultMenu: UIMenu) -> UITextItem.MenuConfiguration?
          optional func textView(_ textView: UITextView, textItemMenuWillDisplayFor: UITextItem, animator: UIContextMenuInteractionAnimating)
          optional func textView(_ textView: UITextView, textItemMenuWillEndFor: UITextItem, animator: UIContextMenuInteractionAnimating)
          optional func textViewWritingToolsWillBegin(_ textView: UITextView)
          optional func textViewWritingToolsDidEnd(_ textView: UITextView)
          optional func textView(_ textView: UITextView, writingToolsIgnoredRangesInEnclosingRange: NSRange) -> [NSValue]
          optional func textView(_ textView: UITextView, shouldInteractWith: NSTextAttachment, in: NSRange, interaction: UITextItemInteraction) -> Bool
          optional func textView(_ textView: UITextView, shouldInteractWith: URL, in: NSRange) -> Bool
          optional func textView(_ textView: UITextView, shouldInteractWith: NSTextAttachment, in: NSRange) -> Bool
          optional func textView(_ textView: UITextView, willBeginFormattingWith: UITextFormattingViewController)
          optional func textView(_ textView: UITextView, didBeginFormattingWith: UITextFormattingViewController)
          optional func textView(_ textView: UITextView, willEndFormattingWith: UITextFormattingViewController)
          optional func textView(_ textView: UITextView, didEndFormattingWith: UITextFormattingViewController)
          optional func textView(_ textView: UITextView, insertInputSuggestion: UIInputSuggestion)
        }
        @preconcurrency @MainActor @objc public protocol UISearchBarDelegate: UIBarPositioningDelegate {
          optional func searchBarShouldBeginEditing(_ searchBar: UISearchBar) -> Bool
          optional func searchBarTextDidBeginEditing(_ searchBar: UISearchBar)
          optional func searchBarShouldEndEditing(_ searchBar: UISearchBar) -> Bool
          optional func searchBarTextDidEndEditing(_ searchBar: UISearchBar)
          optional func searchBarSearchButtonClicked(_ searchBar: UISearchBar)
          optional func searchBarBookmarkButtonClicked(_ searchBar: UISearchBar)
          optional func searchBarCancelButtonClicked(_ searchBar: UISearchBar)
          optional func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)
          optional func searchBar(_ searchBar: UISearchBar, selectedScopeButtonIndexDidChange selectedScope: Int)
          optional func searchBar(_ searchBar: UISearchBar, shouldChangeTextIn: NSRange, replacementText: String) -> Bool
          optional func searchBar(_ searchBar: UISearchBar, shouldChangeTextInRanges: [NSValue], replacementText: String) -> Bool
          optional func searchBarResultsListButtonClicked(_ searchBar: UISearchBar)
        }
        @preconcurrency @MainActor open class UISearchToken: NSObject {
          @pure public init(icon: UIImage?, text: String)
          open var representedObject: Any?
        }
        @preconcurrency @MainActor @objc public protocol UISearchTextFieldDelegate: UITextFieldDelegate {
          optional func searchTextField(_ searchTextField: UISearchTextField, itemProviderForCopying: UISearchToken) -> NSItemProvider
          optional func searchTextField(_ searchTextField: UISearchTextField, didSelect: UISearchSuggestion)
        }
        public enum UITextSmartQuotesType: _Enum { case `default`, no, yes }
        public enum UITextSmartDashesType: _Enum { case `default`, no, yes }
        public enum UITextSmartInsertDeleteType: _Enum { case `default`, no, yes }
        public enum UITextInlinePredictionType: _Enum { case `default`, no, yes }
        public enum UITextMathExpressionCompletionType: _Enum { case `default`, no, yes }
        public enum UIWritingToolsBehavior: _Enum { case none, `default`, complete, limited }
        public struct UIWritingToolsResultOptions: _Options { public static let plainText, richText, list, table: Self }
        @preconcurrency @MainActor open class UIConversationContext: NSObject {}
        @preconcurrency @MainActor open class UITextInputPasswordRules: NSObject {}
        @preconcurrency @MainActor open class UITextPosition: NSObject {}
        @preconcurrency @MainActor open class UIInputSuggestion: NSObject {}
        open class NSLayoutManager: NSObject {}
        @preconcurrency @MainActor @objc public protocol UIKeyInput: UITextInputTraits {
          var hasText: Bool { get }
          func insertText(_ text: String)
          func deleteBackward()
        }
        public struct UIDataDetectorTypes: _Options { public static let phoneNumber, link, address, calendarEvent, all: Self }
        public enum UIBaselineAdjustment: _Enum { case alignBaselines, alignCenters, none }
        public struct NSStringDrawingOptions: _Options { public static let usesLineFragmentOrigin, usesFontLeading, usesDeviceMetrics, truncatesLastVisibleLine: Self }
        open class NSStringDrawingContext: NSObject {}
        @preconcurrency @MainActor open class UITextRange: NSObject {
          open var isEmpty: Bool { get }
          open var start: UITextPosition { get }
          open var end: UITextPosition { get }
        }
        @preconcurrency @MainActor open class UITextItem: NSObject {
          open class MenuConfiguration: NSObject {
            @pure public init(menu: UIMenu)
          }
          open var range: NSRange { get }
        }
        open class UITextFormattingViewController: UIViewController {}
        open class NSTextContainer: NSObject {
          @pure public init(size: CGSize)
          open var size: CGSize
          open var lineFragmentPadding: CGFloat
          open var maximumNumberOfLines: Int
          open var lineBreakMode: NSLineBreakMode
          open var widthTracksTextView: Bool
        }
        open class NSTextStorage: NSMutableAttributedString {}
        open class NSTextAttachment: NSObject {
          @pure public override init()
          @pure public init(image: UIImage)
          open var image: UIImage?
          open var bounds: CGRect
        }
        open class NSShadow: NSObject {
          @pure public override init()
          open var shadowOffset: CGSize
          open var shadowBlurRadius: CGFloat
          open var shadowColor: Any?
        }
        @pure extension NSAttributedString {
          public convenience init(attachment: NSTextAttachment)
          public func size() -> CGSize
          public func boundingRect(with: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?) -> CGRect
        }
        @pure extension StringProtocol {
          public func size(withAttributes: [NSAttributedString.Key: Any]? = nil) -> CGSize
          public func boundingRect(with: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?) -> CGRect
        }
        open class UISearchTextField: UITextField {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open var tokens: [UISearchToken]
          open var searchSuggestions: [UISearchSuggestion]?
        }
        """#
}

extension SDK {
    static let uiKitControls = #"""
        open class UIControl: UIView {
          public struct Event: _Options { public static let touchDown, touchDragInside, touchDragOutside, touchDragEnter, touchDragExit, touchUpInside, touchUpOutside, touchCancel, valueChanged, primaryActionTriggered, editingDidBegin, editingChanged, editingDidEnd, editingDidEndOnExit, allTouchEvents, allEditingEvents, allEvents: Self }
          public struct State: _Options { public static let normal, highlighted, disabled, selected, focused: Self }
          public enum ContentHorizontalAlignment: _Enum { case center, left, right, fill, leading, trailing }
          public enum ContentVerticalAlignment: _Enum { case center, top, bottom, fill }
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          @pure public convenience init(frame: CGRect, primaryAction: UIAction?)
          open var isEnabled: Bool
          open var isSelected: Bool
          open var isHighlighted: Bool
          open var showsMenuAsPrimaryAction: Bool
          open var state: State { get }
          open var contentHorizontalAlignment: ContentHorizontalAlignment
          open var contentVerticalAlignment: ContentVerticalAlignment
          open var isTracking: Bool { get }
          open var isTouchInside: Bool { get }
          @seesTargets open var allTargets: Set<AnyHashable> { get }
          @seesTargets @pure open func actions(forTarget target: Any?, forControlEvent controlEvent: Event) -> [String]?
          open var toolTip: String?
          open var isContextMenuInteractionEnabled: Bool
          @targets @contained open func addTarget(_ target: Any?, action: Selector, for: Event)
          @seesTargets @targets @contained open func removeTarget(_ target: Any?, action: Selector?, for: Event)
          @keeps @contained open func addAction(_ action: UIAction, for: Event)
          @spreads open func sendActions(for: Event)
          @contained open func removeAction(_ action: UIAction, for: Event)
          open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool
          open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool
          open func endTracking(_ touch: UITouch?, with event: UIEvent?)
          open func cancelTracking(with event: UIEvent?)
        }
        @keeps @contained open class UIButton: UIControl {
          public enum ButtonType: _Enum { case custom, system, detailDisclosure, infoLight, infoDark, contactAdd, close, roundedRect }
          @pure public struct Configuration {
            public enum CornerStyle { case fixed, dynamic, small, medium, large, capsule }
            public enum Size { case mini, small, medium, large }
            public var title: String?
            public var subtitle: String?
            public var attributedTitle: AttributedString?
            public var attributedSubtitle: AttributedString?
            public var image: UIImage?
            public var imagePadding: CGFloat
            public var titlePadding: CGFloat
            public var imagePlacement: NSDirectionalRectEdge
            public var baseForegroundColor: UIColor?
            public var baseBackgroundColor: UIColor?
            public var contentInsets: NSDirectionalEdgeInsets
            public var cornerStyle: CornerStyle
            public var buttonSize: Size
            public var background: UIBackgroundConfiguration
            public var showsActivityIndicator: Bool
            public var titleLineBreakMode: NSLineBreakMode
            public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
            public static func plain() -> Self
            public static func filled() -> Self
            public static func tinted() -> Self
            public static func gray() -> Self
            public static func bordered() -> Self
            public static func borderless() -> Self
            public static func borderedProminent() -> Self
            public static func borderedTinted() -> Self
            public static func glass() -> Self
          }
          public enum Role: _Enum { case normal, primary, cancel, destructive }
          @pure public override init(frame: CGRect)
          @callsOut public required init?(coder: NSCoder)
          @pure public convenience init(type: ButtonType)
          @pure public convenience init(configuration: Configuration, primaryAction: UIAction? = nil)
          @pure public convenience init(type: ButtonType = .system, primaryAction: UIAction?)
          public var configuration: Configuration?
          @keeps open var menu: UIMenu?
          open var contentEdgeInsets: UIEdgeInsets
          open var titleEdgeInsets: UIEdgeInsets
          open var imageEdgeInsets: UIEdgeInsets
          open var adjustsImageWhenHighlighted: Bool
          open var isPointerInteractionEnabled: Bool
          open var titleLabel: UILabel? { get }
          open var imageView: UIImageView? { get }
          public var currentTitle: String? { get }
          public var currentImage: UIImage? { get }
          open var buttonType: ButtonType { get }
          open var role: Role
          open var adjustsImageWhenDisabled: Bool
          open var showsTouchWhenHighlighted: Bool
          open var changesSelectionAsPrimaryAction: Bool
          open var currentTitleColor: UIColor { get }
          open var currentAttributedTitle: NSAttributedString? { get }
          open var currentBackgroundImage: UIImage? { get }
          public var configurationUpdateHandler: (@MainActor (UIButton) -> Void)?
          open func setTitle(_ title: String?, for: State)
          open func setTitleColor(_ color: UIColor?, for: State)
          open func setImage(_ image: UIImage?, for: State)
          open func setBackgroundImage(_ image: UIImage?, for: State)
          open func setAttributedTitle(_ title: NSAttributedString?, for: State)
          @pure open func title(for: State) -> String?
          @pure open func image(for: State) -> UIImage?
          open func setNeedsUpdateConfiguration()
          @callsOut open func updateConfiguration()
          open func setTitleShadowColor(_ color: UIColor?, for: State)
          open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn: State)
          @pure open func titleColor(for: State) -> UIColor?
          @pure open func backgroundImage(for: State) -> UIImage?
          @pure open func attributedTitle(for: State) -> NSAttributedString?
        }
        @contained open class UISwitch: UIControl {
          @pure public override init(frame: CGRect)
          @callsOut public required init?(coder: NSCoder)
          open var isOn: Bool
          open var onTintColor: UIColor?
          open var thumbTintColor: UIColor?
          open func setOn(_ on: Bool, animated: Bool)
        }
        @contained open class UISlider: UIControl {
          @pure public override init(frame: CGRect)
          @callsOut public required init?(coder: NSCoder)
          open var value: Float
          open var minimumValue: Float
          open var maximumValue: Float
          open var isContinuous: Bool
          open var minimumTrackTintColor: UIColor?
          open var maximumTrackTintColor: UIColor?
          open var thumbTintColor: UIColor?
          open var minimumValueImage: UIImage?
          open var maximumValueImage: UIImage?
          open func setValue(_ value: Float, animated: Bool)
          open func setThumbImage(_ image: UIImage?, for: State)
          open func setMinimumTrackImage(_ image: UIImage?, for: State)
          open func setMaximumTrackImage(_ image: UIImage?, for: State)
        }
        open class UIStepper: UIControl {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open var value: Double
          open var minimumValue: Double
          open var maximumValue: Double
          open var stepValue: Double
          open var isContinuous: Bool
          open var autorepeat: Bool
          open var wraps: Bool
        }
        open class UIPageControl: UIControl {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open var numberOfPages: Int
          open var currentPage: Int
          open var hidesForSinglePage: Bool
          open var pageIndicatorTintColor: UIColor?
          open var currentPageIndicatorTintColor: UIColor?
        }
        @contained open class UIRefreshControl: UIControl {
          @pure public override init(frame: CGRect)
          @callsOut public required init?(coder: NSCoder)
          public var isRefreshing: Bool { get }
          open var attributedTitle: NSAttributedString?
          open func beginRefreshing()
          open func endRefreshing()
        }
        open class UIDatePicker: UIControl {
          public enum Mode: _Enum { case time, date, dateAndTime, countDownTimer }
          @volatile public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open var date: Date
          open var minimumDate: Date?
          open var maximumDate: Date?
          open var datePickerMode: Mode
          open var preferredDatePickerStyle: UIDatePickerStyle
          open var countDownDuration: TimeInterval
          open var minuteInterval: Int
          open var locale: Locale?
          open var timeZone: TimeZone?
          open var calendar: Calendar!
          @contained open func setDate(_ date: Date, animated: Bool)
        }
        @contained open class UISegmentedControl: UIControl {
          public static let noSegment: Int
          @pure public override init(frame: CGRect)
          @callsOut public required init?(coder: NSCoder)
          @pure public init(items: [Any]?)
          open var selectedSegmentIndex: Int
          public var numberOfSegments: Int { get }
          open var selectedSegmentTintColor: UIColor?
          open var isMomentary: Bool
          open var apportionsSegmentWidthsByContent: Bool
          open func removeAllSegments()
          open func insertSegment(withTitle: String?, at: Int, animated: Bool)
          @contained @traps open func setTitle(_ title: String?, forSegmentAt: Int)
          @pure @traps open func titleForSegment(at: Int) -> String?
          open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for: State)
          open func insertSegment(with: UIImage?, at: Int, animated: Bool)
          open func removeSegment(at: Int, animated: Bool)
          @contained @traps open func setImage(_ image: UIImage?, forSegmentAt: Int)
          @contained @traps open func setWidth(_ width: CGFloat, forSegmentAt: Int)
          @contained @traps open func setEnabled(_ enabled: Bool, forSegmentAt: Int)
        }
        @contained open class UIProgressView: UIView {
          public enum Style: _Enum { case `default`, bar }
          @pure public override init(frame: CGRect)
          @callsOut public required init?(coder: NSCoder)
          @pure public convenience init(progressViewStyle: Style)
          open var progress: Float
          open var progressTintColor: UIColor?
          open var trackTintColor: UIColor?
          open var progressViewStyle: Style
          open func setProgress(_ progress: Float, animated: Bool)
        }
        @contained open class UIActivityIndicatorView: UIView {
          public enum Style: _Enum { case medium, large, whiteLarge, white, gray }
          @pure public override init(frame: CGRect)
          @callsOut public required init(coder: NSCoder)
          @pure public init(style: Style)
          open var style: Style
          open var hidesWhenStopped: Bool
          open var color: UIColor!
          public var isAnimating: Bool { get }
          open func startAnimating()
          open func stopAnimating()
        }
        @contained open class UIImageView: UIView {
          @pure public init(image: UIImage?)
          @callsOut public required init?(coder: NSCoder)
          @pure public override init(frame: CGRect)
          @pure public init(image: UIImage?, highlightedImage: UIImage?)
          open var image: UIImage?
          open var highlightedImage: UIImage?
          open var isHighlighted: Bool
          open var animationImages: [UIImage]?
          open var animationDuration: TimeInterval
          open var animationRepeatCount: Int
          open var isAnimating: Bool { get }
          open var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
          open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool
          open func startAnimating()
          open func stopAnimating()
        }
        open class UIPickerView: UIView {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open weak var dataSource: UIPickerViewDataSource?
          open weak var delegate: UIPickerViewDelegate?
          @callsOut open var numberOfComponents: Int { get }
          @reloads open func reloadAllComponents()
          open func reloadComponent(_ component: Int)
          open func selectRow(_ row: Int, inComponent: Int, animated: Bool)
          open func selectedRow(inComponent: Int) -> Int
          open func numberOfRows(inComponent: Int) -> Int
          open func view(forRow: Int, forComponent: Int) -> UIView?
        }
        @preconcurrency @MainActor @objc public protocol UIPickerViewDataSource: NSObjectProtocol {
          func numberOfComponents(in pickerView: UIPickerView) -> Int
          func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
        }
        @preconcurrency @MainActor @objc public protocol UIPickerViewDelegate: NSObjectProtocol {
          optional func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String?
          optional func pickerView(_ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int) -> NSAttributedString?
          optional func pickerView(_ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?) -> UIView
          optional func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int)
          optional func pickerView(_ pickerView: UIPickerView, rowHeightForComponent component: Int) -> CGFloat
          optional func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat
        }
        public enum UIDatePickerStyle: _Enum { case automatic, wheels, compact, inline }
        @preconcurrency @MainActor @objc public protocol UIPickerViewAccessibilityDelegate: UIPickerViewDelegate {
          optional func pickerView(_ pickerView: UIPickerView, accessibilityLabelForComponent: Int) -> String?
          optional func pickerView(_ pickerView: UIPickerView, accessibilityHintForComponent: Int) -> String?
          optional func pickerView(_ pickerView: UIPickerView, accessibilityUserInputLabelsForComponent: Int) -> [String]
          optional func pickerView(_ pickerView: UIPickerView, accessibilityAttributedLabelForComponent: Int) -> NSAttributedString?
          optional func pickerView(_ pickerView: UIPickerView, accessibilityAttributedHintForComponent: Int) -> NSAttributedString?
          optional func pickerView(_ pickerView: UIPickerView, accessibilityAttributedUserInputLabelsForComponent: Int) -> [NSAttributedString]
        }
        """#
}

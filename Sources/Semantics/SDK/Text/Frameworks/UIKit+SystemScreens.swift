extension SDK {
    static let uiKitSystemScreens = #"""
        open class UIAlertController: UIViewController {
          public enum Style: _Enum { case actionSheet, alert }
          public enum Severity: _Enum { case `default`, critical }
          @pure public override init(nibName: String?, bundle: Bundle?)
          public required init?(coder: NSCoder)
          @pure public convenience init(title: String?, message: String?, preferredStyle: Style)
          open var actions: [UIAlertAction] { get }
          open var preferredAction: UIAlertAction?
          open var textFields: [UITextField]? { get }
          open var message: String?
          open var preferredStyle: Style { get }
          open var severity: Severity
          @keeps @contained open func addAction(_ action: UIAlertAction)
          open func addTextField(configurationHandler: (@MainActor (UITextField) -> Void)? = nil)
        }
        @preconcurrency @MainActor open class UIAlertAction: NSObject {
          public enum Style: _Enum { case `default`, cancel, destructive }
          @pure public override init()
          @pure @defers public convenience init(title: String?, style: Style, handler: (@MainActor (UIAlertAction) -> Void)? = nil)
          open var title: String? { get }
          open var style: Style { get }
          open var isEnabled: Bool
        }
        open class UIActivity: NSObject {
          public struct ActivityType: _Key { public static let postToFacebook, postToTwitter, message, mail, print, copyToPasteboard, assignToContact, saveToCameraRoll, addToReadingList, airDrop, openInIBooks, markupAsPDF: Self }
          @pure public override init()
          open var activityType: ActivityType? { get }
          open var activityTitle: String? { get }
          open var activityImage: UIImage? { get }
          open func canPerform(withActivityItems: [Any]) -> Bool
          open func prepare(withActivityItems: [Any])
          open func perform()
          open func activityDidFinish(_ completed: Bool)
        }
        open class UIActivityViewController: UIViewController {
          @callsOut public init(activityItems: [Any], applicationActivities: [UIActivity]?)
          open var excludedActivityTypes: [UIActivity.ActivityType]?
          public var completionWithItemsHandler: (@MainActor (UIActivity.ActivityType?, Bool, [Any]?, Error?) -> Void)?
          open var allowsProminentActivity: Bool
        }
        open class UIImagePickerController: UINavigationController {
          public enum SourceType: _Enum { case photoLibrary, camera, savedPhotosAlbum }
          public struct InfoKey: _Key { public static let originalImage, editedImage, mediaType, mediaURL, imageURL, cropRect, mediaMetadata, phAsset, referenceURL, livePhoto: Self }
          public enum CameraDevice: _Enum { case rear, front }
          public enum CameraCaptureMode: _Enum { case photo, video }
          public enum CameraFlashMode: _Enum { case off, auto, on }
          public enum QualityType: _Enum { case typeHigh, typeMedium, typeLow }
          public enum ImageURLExportPreset: _Enum { case compatible, current }
          @pure public init()
          open var sourceType: SourceType
          open var allowsEditing: Bool
          open var mediaTypes: [String]
          open var cameraDevice: CameraDevice
          open var cameraCaptureMode: CameraCaptureMode
          open var cameraFlashMode: CameraFlashMode
          open var videoQuality: QualityType
          open var imageExportPreset: ImageURLExportPreset
          open var videoExportPreset: String
          open var videoMaximumDuration: TimeInterval
          open var showsCameraControls: Bool
          open var cameraOverlayView: UIView?
          open var cameraViewTransform: CGAffineTransform
          public weak var delegate: (UIImagePickerControllerDelegate & UINavigationControllerDelegate)?
          @volatile open class func isSourceTypeAvailable(_ sourceType: SourceType) -> Bool
          open func takePicture()
          open func startVideoCapture() -> Bool
          open func stopVideoCapture()
          @volatile open class func availableMediaTypes(for: SourceType) -> [String]?
        }
        @preconcurrency @MainActor @objc public protocol UIImagePickerControllerDelegate: NSObjectProtocol {
          optional func imagePickerController(_ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any])
          optional func imagePickerControllerDidCancel(_ picker: UIImagePickerController)
        }
        open class UISearchController: UIViewController {
          public enum ScopeBarActivation: _Enum { case automatic, manual, onTextEntry, onSearchActivation }
          @pure public init(searchResultsController: UIViewController?)
          @pure public override init(nibName: String?, bundle: Bundle?)
          public required init?(coder: NSCoder)
          open weak var searchResultsUpdater: UISearchResultsUpdating?
          open weak var delegate: UISearchControllerDelegate?
          open var searchBar: UISearchBar { get }
          open var searchResultsController: UIViewController? { get }
          @callsOut open var isActive: Bool
          open var obscuresBackgroundDuringPresentation: Bool
          open var dimsBackgroundDuringPresentation: Bool
          open var hidesNavigationBarDuringPresentation: Bool
          open var automaticallyShowsCancelButton: Bool
          @callsOut open var showsSearchResultsController: Bool
          open var searchBarPlacement: UINavigationItem.SearchBarPlacement { get }
          open var automaticallyShowsSearchResultsController: Bool
          open var automaticallyShowsScopeBar: Bool
          open var ignoresSearchSuggestionsForSearchBarPlacementStacked: Bool
          open var scopeBarActivation: ScopeBarActivation
          open var searchSuggestions: [UISearchSuggestion]?
          open var searchControllerObservedScrollView: UIScrollView?
        }
        @preconcurrency @MainActor @objc public protocol UISearchResultsUpdating: NSObjectProtocol {
          func updateSearchResults(for searchController: UISearchController)
          optional func updateSearchResults(for searchController: UISearchController, selecting: UISearchSuggestion)
        }
        @preconcurrency @MainActor @objc public protocol UISearchControllerDelegate: NSObjectProtocol {
          optional func willPresentSearchController(_ searchController: UISearchController)
          optional func didPresentSearchController(_ searchController: UISearchController)
          optional func willDismissSearchController(_ searchController: UISearchController)
          optional func didDismissSearchController(_ searchController: UISearchController)
          optional func presentSearchController(_ searchController: UISearchController)
          optional func searchController(_ searchController: UISearchController, willChangeTo: UINavigationItem.SearchBarPlacement)
          optional func searchController(_ searchController: UISearchController, didChangeFrom: UINavigationItem.SearchBarPlacement)
        }
        open class UIVideoEditorController: UINavigationController {
          @pure public init()
          open var videoPath: String
          open var videoMaximumDuration: TimeInterval
          open var videoQuality: UIImagePickerController.QualityType
          public weak var delegate: (UIVideoEditorControllerDelegate & UINavigationControllerDelegate)?
          @volatile open class func canEditVideo(atPath: String) -> Bool
        }
        @preconcurrency @MainActor @objc public protocol UIVideoEditorControllerDelegate: NSObjectProtocol {
          optional func videoEditorController(_ videoEditorController: UIVideoEditorController, didSaveEditedVideoToPath: String)
          optional func videoEditorController(_ videoEditorController: UIVideoEditorController, didFailWithError: Error)
          optional func videoEditorControllerDidCancel(_ videoEditorController: UIVideoEditorController)
        }
        @preconcurrency @MainActor @objc public protocol UISearchSuggestion: NSObjectProtocol {
          var localizedSuggestion: String? { get }
          optional var localizedDescription: String? { get }
          optional var iconImage: UIImage? { get }
          var localizedAttributedSuggestion: NSAttributedString? { get }
          var representedObject: Any? { get set }
        }
        @objc public protocol UIActivityItemSource: NSObjectProtocol {
          func activityViewControllerPlaceholderItem(_ activityViewController: UIActivityViewController) -> Any
          func activityViewController(_ activityViewController: UIActivityViewController, itemForActivityType: UIActivity.ActivityType?) -> Any?
          optional func activityViewController(_ activityViewController: UIActivityViewController, subjectForActivityType: UIActivity.ActivityType?) -> String
          optional func activityViewController(_ activityViewController: UIActivityViewController, dataTypeIdentifierForActivityType: UIActivity.ActivityType?) -> String
          optional func activityViewController(_ activityViewController: UIActivityViewController, thumbnailImageForActivityType: UIActivity.ActivityType?, suggestedSize: CGSize) -> UIImage?
          optional func activityViewControllerLinkMetadata(_ activityViewController: UIActivityViewController) -> LPLinkMetadata?
          optional func activityViewControllerShareRecipients(_ activityViewController: UIActivityViewController) -> [INPerson]
        }
        public enum UIDocumentPickerMode: _Enum { case `import`, open, exportToService, moveToService }
        open class UIDocumentPickerViewController: UIViewController {
          @pure public init(forOpeningContentTypes: [UTType], asCopy: Bool = false)
          @pure public init(forExporting: [URL], asCopy: Bool = false)
          @pure public init(documentTypes: [String], in: UIDocumentPickerMode)
          @pure public init(url: URL, in: UIDocumentPickerMode)
          public required init?(coder: NSCoder)
          open weak var delegate: UIDocumentPickerDelegate?
          open var allowsMultipleSelection: Bool
          open var shouldShowFileExtensions: Bool
          open var directoryURL: URL?
          open var documentPickerMode: UIDocumentPickerMode { get }
        }
        @preconcurrency @MainActor @objc public protocol UIDocumentPickerDelegate: NSObjectProtocol {
          optional func documentPicker(_ documentPicker: UIDocumentPickerViewController, didPickDocumentsAt: [URL])
          optional func documentPicker(_ documentPicker: UIDocumentPickerViewController, didPickDocumentAt: URL)
          optional func documentPickerWasCancelled(_ documentPicker: UIDocumentPickerViewController)
        }
        open class UIDocumentInteractionController: NSObject {
          @pure public init(url: URL)
          open weak var delegate: UIDocumentInteractionControllerDelegate?
          open var url: URL?
          open var uti: String?
          open var name: String?
          @discardableResult open func presentPreview(animated: Bool) -> Bool
          @discardableResult open func presentOpenInMenu(from: CGRect, in: UIView, animated: Bool) -> Bool
          @discardableResult open func presentOptionsMenu(from: CGRect, in: UIView, animated: Bool) -> Bool
          open func dismissMenu(animated: Bool)
        }
        @objc public protocol UIDocumentInteractionControllerDelegate: NSObjectProtocol {
          optional func documentInteractionControllerViewControllerForPreview(_ documentInteractionController: UIDocumentInteractionController) -> UIViewController
          optional func documentInteractionControllerRectForPreview(_ documentInteractionController: UIDocumentInteractionController) -> CGRect
          optional func documentInteractionControllerViewForPreview(_ documentInteractionController: UIDocumentInteractionController) -> UIView?
          optional func documentInteractionControllerWillBeginPreview(_ documentInteractionController: UIDocumentInteractionController)
          optional func documentInteractionControllerDidEndPreview(_ documentInteractionController: UIDocumentInteractionController)
          optional func documentInteractionControllerWillPresentOptionsMenu(_ documentInteractionController: UIDocumentInteractionController)
          optional func documentInteractionControllerDidDismissOptionsMenu(_ documentInteractionController: UIDocumentInteractionController)
          optional func documentInteractionControllerWillPresentOpenInMenu(_ documentInteractionController: UIDocumentInteractionController)
          optional func documentInteractionControllerDidDismissOpenInMenu(_ documentInteractionController: UIDocumentInteractionController)
          optional func documentInteractionController(_ documentInteractionController: UIDocumentInteractionController, willBeginSendingToApplication: String?)
          optional func documentInteractionController(_ documentInteractionController: UIDocumentInteractionController, didEndSendingToApplication: String?)
          optional func documentInteractionController(_ documentInteractionController: UIDocumentInteractionController, canPerformAction: Selector?) -> Bool
          optional func documentInteractionController(_ documentInteractionController: UIDocumentInteractionController, performAction: Selector?) -> Bool
        }
        open class UIColorPickerViewController: UIViewController {
          @pure public init()
          open weak var delegate: UIColorPickerViewControllerDelegate?
          open var selectedColor: UIColor
          open var supportsAlpha: Bool
        }
        @preconcurrency @MainActor @objc public protocol UIColorPickerViewControllerDelegate: NSObjectProtocol {
          optional func colorPickerViewControllerDidSelectColor(_ colorPickerViewController: UIColorPickerViewController)
          optional func colorPickerViewControllerDidFinish(_ colorPickerViewController: UIColorPickerViewController)
          optional func colorPickerViewController(_ colorPickerViewController: UIColorPickerViewController, didSelect: UIColor, continuously: Bool)
        }
        open class UIFontPickerViewController: UIViewController {
          @pure public init()
          open weak var delegate: UIFontPickerViewControllerDelegate?
          open var selectedFontDescriptor: UIFontDescriptor?
        }
        @preconcurrency @MainActor @objc public protocol UIFontPickerViewControllerDelegate: NSObjectProtocol {
          optional func fontPickerViewControllerDidCancel(_ fontPickerViewController: UIFontPickerViewController)
          optional func fontPickerViewControllerDidPickFont(_ fontPickerViewController: UIFontPickerViewController)
        }
        open class UIAlertView: UIView {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open weak var delegate: AnyObject?
          open var title: String
          open var message: String?
          open var cancelButtonIndex: Int
          @discardableResult open func addButton(withTitle: String?) -> Int
          open func show()
        }
        @preconcurrency @MainActor @objc public protocol UIAlertViewDelegate: NSObjectProtocol {
          optional func alertView(_ alertView: UIAlertView, clickedButtonAt: Int)
          optional func alertViewCancel(_ alertView: UIAlertView)
          optional func willPresent(_ alertView: UIAlertView)
          optional func didPresent(_ alertView: UIAlertView)
          optional func alertView(_ alertView: UIAlertView, willDismissWithButtonIndex: Int)
          optional func alertView(_ alertView: UIAlertView, didDismissWithButtonIndex: Int)
          optional func alertViewShouldEnableFirstOtherButton(_ alertView: UIAlertView) -> Bool
        }
        open class UIActionSheet: UIView {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open weak var delegate: UIActionSheetDelegate?
          open var title: String
          open var cancelButtonIndex: Int
          open var destructiveButtonIndex: Int
          @discardableResult open func addButton(withTitle: String?) -> Int
          open func show(in: UIView)
        }
        @preconcurrency @MainActor @objc public protocol UIActionSheetDelegate: NSObjectProtocol {
          optional func actionSheet(_ actionSheet: UIActionSheet, clickedButtonAt: Int)
          optional func actionSheetCancel(_ actionSheet: UIActionSheet)
          optional func willPresent(_ actionSheet: UIActionSheet)
          optional func didPresent(_ actionSheet: UIActionSheet)
          optional func actionSheet(_ actionSheet: UIActionSheet, willDismissWithButtonIndex: Int)
          optional func actionSheet(_ actionSheet: UIActionSheet, didDismissWithButtonIndex: Int)
        }
        open class UIWebView: UIView {
          public enum NavigationType: _Enum { case linkClicked, formSubmitted, backForward, reload, formResubmitted, other }
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open weak var delegate: UIWebViewDelegate?
          open var scrollView: UIScrollView { get }
          open func loadRequest(_ request: URLRequest)
          open func loadHTMLString(_ string: String, baseURL: URL?)
        }
        @preconcurrency @MainActor @objc public protocol UIWebViewDelegate: NSObjectProtocol {
          optional func webView(_ webView: UIWebView, shouldStartLoadWith: URLRequest, navigationType: UIWebView.NavigationType) -> Bool
          optional func webViewDidStartLoad(_ webView: UIWebView)
          optional func webViewDidFinishLoad(_ webView: UIWebView)
          optional func webView(_ webView: UIWebView, didFailLoadWithError: Error)
        }
        """#
}

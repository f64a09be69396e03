/// The members of UIKit's controller classes, by name.
extension FrameworkClass {
    /// The most specific first, since a library's class is matched by the end of its name.
    static let controllers = [
        tableViewController, collectionViewController, pageViewController, splitViewController, navigationController,
        tabBarController, viewController,
    ]

    /// The system's controller classes whose names do not end like one of `controllers`.
    static let otherControllerNames: Set = [
        "UIAlertController", "UIHostingController", "UIImagePickerController", "UISearchController",
        "UIVideoEditorController", "QLPreviewController",
    ]

    package static let object = FrameworkClass(
        "NSObject", superclass: nil,
        properties: """
            accessibilityActivationPoint accessibilityAttributedHint accessibilityAttributedLabel
            accessibilityAttributedValue accessibilityContainerType accessibilityCustomActions
            accessibilityCustomRotors accessibilityElements accessibilityElementsHidden accessibilityFrame
            accessibilityHint accessibilityLabel accessibilityLanguage accessibilityNavigationStyle accessibilityPath
            accessibilityRespondsToUserInteraction accessibilityTraits accessibilityUserInputLabels accessibilityValue
            accessibilityViewIsModal autoContentAccessingProxy automationElements classForCoder classForKeyedArchiver
            debugDescription description hash hashValue isAccessibilityElement observationInfo
            shouldGroupAccessibilityChildren superclass
            """,
        methods: """
            accessibilityActivate accessibilityDecrement accessibilityElement accessibilityElementCount
            accessibilityElementIsFocused accessibilityIncrement accessibilityPerformEscape
            accessibilityPerformMagicTap accessibilityScroll addObserver awakeAfter awakeFromNib conforms copy
            dictionaryWithValues didChangeValue doesNotRecognizeSelector forwardingTarget hash isEqual isKind isMember
            isProxy method mutableArrayValue mutableArrayValueForKeyPath mutableCopy mutableOrderedSetValue
            mutableSetValue observe observeValue perform performSelector prepareForInterfaceBuilder publisher
            removeObserver replacementObject responds setNilValueForKey setValue setValuesForKeys validateValue value
            willChangeValue
            """)

    package static let responder = FrameworkClass(
        "UIResponder", superclass: object,
        properties: """
            activityItemsConfiguration canBecomeFirstResponder canResignFirstResponder editingInteractionConfiguration
            inputAccessoryView inputAccessoryViewController inputAssistantItem inputView inputViewController
            isFirstResponder keyCommands next pasteConfiguration textInputContextIdentifier textInputMode touchBar
            undoManager userActivity
            """,
        methods: """
            becomeFirstResponder buildMenu canPaste canPerformAction captureTextFromCamera copy cut decreaseSize
            delete duplicate export find findAndReplace findNext findPrevious increaseSize
            makeTextWritingDirectionLeftToRight makeTextWritingDirectionRightToLeft makeTouchBar motionBegan
            motionCancelled motionEnded move paste pasteAndGo pasteAndMatchStyle pasteAndSearch pressesBegan
            pressesCancelled pressesChanged pressesEnded printContent reloadInputViews remoteControlReceived rename
            resignFirstResponder restoreUserActivityState select selectAll showWritingTools target toggleBoldface
            toggleItalics toggleUnderline touchesBegan touchesCancelled touchesEnded touchesEstimatedPropertiesUpdated
            touchesMoved updateTextAttributes updateUserActivityState useSelectionForFind validate
            """)

    package static let viewController = FrameworkClass(
        "UIViewController", superclass: responder,
        properties: """
            activePresentationController additionalSafeAreaInsets automaticallyAdjustsScrollViewInsets
            bottomLayoutGuide childForHomeIndicatorAutoHidden childForScreenEdgesDeferringSystemGestures
            childForStatusBarHidden childForStatusBarStyle childViewControllerForPointerLock children
            contentUnavailableConfiguration contentUnavailableConfigurationState definesPresentationContext
            disablesAutomaticKeyboardDismissal edgesForExtendedLayout editButtonItem extendedLayoutIncludesOpaqueBars
            extensionContext focusGroupIdentifier focusItemContainer hidesBottomBarWhenPushed
            interactionActivityTrackingBaseName interfaceOrientation isBeingDismissed isBeingPresented isEditing
            isModalInPopover isModalInPresentation isMovingFromParent isMovingToParent isViewLoaded
            modalPresentationCapturesStatusBarAppearance modalPresentationStyle modalTransitionStyle
            navigationController navigationItem nibBundle nibName objectRestorationClass overrideUserInterfaceStyle
            parent parentFocusEnvironment performsActionsWhilePresentingModally popoverPresentationController
            preferredContainerBackgroundStyle preferredContentSize preferredFocusEnvironments preferredFocusedView
            preferredInterfaceOrientationForPresentation preferredScreenEdgesDeferringSystemGestures
            preferredStatusBarStyle preferredStatusBarUpdateAnimation preferredTransition
            prefersHomeIndicatorAutoHidden prefersInterfaceOrientationLocked prefersPointerLocked
            prefersStatusBarHidden presentationController presentedViewController presentingViewController
            previewActionItems providesPresentationContextTransitionStyle restorationClass restorationIdentifier
            restorationParent restoresFocusAfterTransition searchDisplayController sheetPresentationController
            shouldAutomaticallyForwardAppearanceMethods shouldAutorotate splitViewController storyboard
            supportedInterfaceOrientations systemMinimumLayoutMargins tab tabBarController tabBarItem title
            toolbarItems topLayoutGuide traitCollection traitOverrides transitionCoordinator transitioningDelegate
            view viewIfLoaded viewRespectsSystemMinimumLayoutMargins
            """,
        methods: """
            addChild addKeyCommand allowedChildrenForUnwinding applicationFinishedRestoringState
            beginAppearanceTransition beginRequest canPerformUnwindSegueAction childContaining
            collapseSecondaryViewController contentScrollView decodeRestorableState didAnimateFirstHalfOfRotation
            didMove didReceiveMemoryWarning didRotate didUpdateFocus dismiss encode encodeRestorableState
            endAppearanceTransition loadView loadViewIfNeeded overrideTraitCollection performSegue
            preferredContentSizeDidChange prepare present registerForPreviewing registerForTraitChanges
            removeFromParent removeKeyCommand separateSecondaryViewController setContentScrollView setEditing
            setNeedsFocusUpdate setNeedsStatusBarAppearanceUpdate setNeedsUpdateContentUnavailableConfiguration
            setNeedsUpdateOfHomeIndicatorAutoHidden setNeedsUpdateOfPrefersInterfaceOrientationLocked
            setNeedsUpdateOfPrefersPointerLocked setNeedsUpdateOfScreenEdgesDeferringSystemGestures
            setNeedsUpdateOfSupportedInterfaceOrientations setNeedsUpdateProperties setOverrideTraitCollection
            setToolbarItems shouldPerformSegue shouldUpdateFocus show showDetailViewController size
            systemLayoutFittingSizeDidChange targetViewController traitCollectionDidChange transition
            unregisterForPreviewing unregisterForTraitChanges unwind updateContentUnavailableConfiguration
            updateFocusIfNeeded updateProperties updateTraitsIfNeeded updateViewConstraints viewDidAppear
            viewDidDisappear viewDidLayoutSubviews viewDidLoad viewIsAppearing viewLayoutMarginsDidChange
            viewSafeAreaInsetsDidChange viewWillAppear viewWillDisappear viewWillLayoutSubviews viewWillTransition
            willAnimateRotation willMove willRotate willTransition
            """)

    package static let tableViewController = FrameworkClass(
        "UITableViewController", superclass: viewController,
        properties: "clearsSelectionOnViewWillAppear refreshControl tableView",
        methods: """
            indexPathForPreferredFocusedView numberOfSections scrollViewWillEndDragging sectionIndexTitles tableView
            """)

    package static let collectionViewController = FrameworkClass(
        "UICollectionViewController", superclass: viewController,
        properties: """
            clearsSelectionOnViewWillAppear collectionView collectionViewLayout
            installsStandardGestureForInteractiveMovement useLayoutToLayoutNavigationTransitions
            """,
        methods: """
            collectionView indexPathForPreferredFocusedView indexTitles numberOfSections scrollViewWillEndDragging
            """)

    package static let pageViewController = FrameworkClass(
        "UIPageViewController", superclass: viewController,
        properties: """
            dataSource delegate gestureRecognizers isDoubleSided navigationOrientation spineLocation transitionStyle
            viewControllers
            """,
        methods: "setViewControllers")

    package static let navigationController = FrameworkClass(
        "UINavigationController", superclass: viewController,
        properties: """
            barHideOnSwipeGestureRecognizer barHideOnTapGestureRecognizer delegate hidesBarsOnSwipe hidesBarsOnTap
            hidesBarsWhenKeyboardAppears hidesBarsWhenVerticallyCompact interactiveContentPopGestureRecognizer
            interactivePopGestureRecognizer isNavigationBarHidden isToolbarHidden navigationBar toolbar
            topViewController viewControllers visibleViewController
            """,
        methods: """
            popToRootViewController popToViewController popViewController pushViewController setNavigationBarHidden
            setToolbarHidden setViewControllers
            """)

    package static let tabBarController = FrameworkClass(
        "UITabBarController", superclass: viewController,
        properties: """
            bottomAccessory compactTabIdentifiers contentLayoutGuide customizableViewControllers
            customizationIdentifier delegate isTabBarHidden mode moreNavigationController selectedIndex selectedTab
            selectedViewController sidebar tabBar tabBarMinimizeBehavior tabs viewControllers
            """,
        methods: "setBottomAccessory setTabBarHidden setTabs setViewControllers tab tabBar")

    package static let splitViewController = FrameworkClass(
        "UISplitViewController", superclass: viewController,
        properties: """
            delegate displayMode displayModeButtonItem displayModeButtonVisibility isCollapsed
            maximumPrimaryColumnWidth maximumSupplementaryColumnWidth minimumPrimaryColumnWidth
            minimumSupplementaryColumnWidth preferredDisplayMode preferredPrimaryColumnWidth
            preferredPrimaryColumnWidthFraction preferredSplitBehavior preferredSupplementaryColumnWidth
            preferredSupplementaryColumnWidthFraction presentsWithGesture primaryBackgroundStyle primaryColumnWidth
            primaryEdge showsSecondaryOnlyButton splitBehavior style supplementaryColumnWidth viewControllers
            """,
        methods: "hide isShowing setViewController show viewController")
}

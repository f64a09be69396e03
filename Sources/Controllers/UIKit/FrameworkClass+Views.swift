/// The members of the view classes that a new view can inherit from, by name.
extension FrameworkClass {
    package static let views = [view, stackView, scrollView]

    package static let view = FrameworkClass(
        "UIView", superclass: responder,
        properties: """
            accessibilityIdentifier accessibilityIgnoresInvertColors alignmentRectInsets alpha anchorPoint
            appliedContentSizeCategoryLimitsDescription autoresizesSubviews autoresizingMask backgroundColor
            bottomAnchor bounds canBecomeFocused center centerXAnchor centerYAnchor clearsContextBeforeDrawing
            clipsToBounds collisionBoundingPath collisionBoundsType constraints contentMode contentScaleFactor
            coordinateSpace cornerConfiguration directionalLayoutMargins effectiveUserInterfaceLayoutDirection
            firstBaselineAnchor focusEffect focusGroupIdentifier focusGroupPriority focusItemContainer
            forFirstBaselineLayout forLastBaselineLayout frame gestureRecognizers hasAmbiguousLayout heightAnchor
            hoverStyle insetsLayoutMarginsFromSafeArea interactions intrinsicContentSize isExclusiveTouch isFocused
            isHidden isMultipleTouchEnabled isOpaque isUserInteractionEnabled keyboardLayoutGuide largeContentImage
            largeContentImageInsets largeContentTitle lastBaselineAnchor layer layoutGuides layoutMargins
            layoutMarginsGuide leadingAnchor leftAnchor mask maskView maximumContentSizeCategory
            minimumContentSizeCategory motionEffects overrideUserInterfaceStyle parentFocusEnvironment
            preferredFocusEnvironments preferredFocusedView preservesSuperviewLayoutMargins readableContentGuide
            restorationIdentifier rightAnchor safeAreaInsets safeAreaLayoutGuide scalesLargeContentImage
            semanticContentAttribute showsLargeContentViewer subviews superview tag tintAdjustmentMode tintColor
            topAnchor trailingAnchor traitCollection traitOverrides transform transform3D
            translatesAutoresizingMaskIntoConstraints widthAnchor window
            """,
        methods: """
            action addConstraint addConstraints addGestureRecognizer addInteraction addLayoutGuide addMotionEffect
            addSubview alignmentRect bringSubviewToFront constraintsAffectingLayout contentCompressionResistancePriority
            contentHuggingPriority convert decodeRestorableState didAddSubview didMoveToSuperview didMoveToWindow
            didUpdateFocus display draw drawHierarchy encode encodeRestorableState endEditing exchangeSubview
            exerciseAmbiguityInLayout frame gestureRecognizerShouldBegin hitTest insertSubview
            invalidateIntrinsicContentSize isDescendant layoutIfNeeded layoutMarginsDidChange layoutSublayers
            layoutSubviews needsUpdateConstraints point registerForTraitChanges removeConstraint removeConstraints
            removeFromSuperview removeGestureRecognizer removeInteraction removeLayoutGuide removeMotionEffect
            resizableSnapshotView safeAreaInsetsDidChange sendSubviewToBack setContentCompressionResistancePriority
            setContentHuggingPriority setNeedsDisplay setNeedsFocusUpdate setNeedsLayout setNeedsUpdateConstraints
            setNeedsUpdateProperties shouldUpdateFocus sizeThatFits sizeToFit snapshotView systemLayoutSizeFitting
            tintColorDidChange traitCollectionDidChange unregisterForTraitChanges updateConstraints
            updateConstraintsIfNeeded updateFocusIfNeeded updateProperties updateTraitsIfNeeded viewPrintFormatter
            viewWithTag willMove willRemoveSubview
            """)

    private static let stackView = FrameworkClass(
        "UIStackView", superclass: view,
        properties: """
            alignment arrangedSubviews axis distribution isBaselineRelativeArrangement
            isLayoutMarginsRelativeArrangement spacing
            """,
        methods: "addArrangedSubview customSpacing insertArrangedSubview removeArrangedSubview setCustomSpacing")

    private static let scrollView = FrameworkClass(
        "UIScrollView", superclass: view,
        properties: """
            adjustedContentInset allowsKeyboardScrolling alwaysBounceHorizontal alwaysBounceVertical
            automaticallyAdjustsScrollIndicatorInsets bounces bouncesZoom canCancelContentTouches contentInset
            contentInsetAdjustmentBehavior contentLayoutGuide contentOffset contentSize decelerationRate
            delaysContentTouches delegate frameLayoutGuide horizontalScrollIndicatorInsets indexDisplayMode
            indicatorStyle isDecelerating isDirectionalLockEnabled isDragging isPagingEnabled isScrollEnabled isTracking
            isZoomBouncing isZooming keyboardDismissMode maximumZoomScale minimumZoomScale panGestureRecognizer
            pinchGestureRecognizer refreshControl scrollIndicatorInsets scrollsToTop showsHorizontalScrollIndicator
            showsVerticalScrollIndicator verticalScrollIndicatorInsets visibleSize zoomScale
            """,
        methods: """
            adjustedContentInsetDidChange flashScrollIndicators scrollRectToVisible setContentOffset setZoomScale
            touchesShouldBegin touchesShouldCancel zoom
            """)
}

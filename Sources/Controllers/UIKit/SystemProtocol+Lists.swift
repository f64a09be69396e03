/// Libraries add methods that take a table, a collection or a text field, so these delegates are listed in full.
extension SystemProtocol {
    /// The labels after the sender, or the base name of a method that has no others.
    static let exactMethods: [String: Set<Substring>] = [
        "UITableViewDelegate": """
        accessoryButtonTappedForRowWith: canFocusRowAt: canPerformAction:forRowAt:withSender:
        canPerformPrimaryActionForRowAt: contextMenuConfigurationForRowAt:point:
        didBeginMultipleSelectionInteractionAt: didDeselectRowAt: didEndDisplaying:forRowAt:
        didEndDisplayingFooterView:forSection: didEndDisplayingHeaderView:forSection: didEndEditingRowAt:
        didHighlightRowAt: didSelectRowAt: didUnhighlightRowAt: didUpdateFocusIn:with: editActionsForRowAt:
        editingStyleForRowAt: estimatedHeightForFooterInSection: estimatedHeightForHeaderInSection:
        estimatedHeightForRowAt: heightForFooterInSection: heightForHeaderInSection: heightForRowAt:
        indentationLevelForRowAt: indexPathForPreferredFocusedView leadingSwipeActionsConfigurationForRowAt:
        performAction:forRowAt:withSender: performPrimaryActionForRowAt:
        previewForDismissingContextMenuWithConfiguration: previewForHighlightingContextMenuWithConfiguration:
        selectionFollowsFocusForRowAt: shouldBeginMultipleSelectionInteractionAt: shouldHighlightRowAt:
        shouldIndentWhileEditingRowAt: shouldShowMenuForRowAt: shouldSpringLoadRowAt:with: shouldUpdateFocusIn:
        tableViewDidEndMultipleSelectionInteraction targetIndexPathForMoveFromRowAt:toProposedIndexPath:
        titleForDeleteConfirmationButtonForRowAt: trailingSwipeActionsConfigurationForRowAt:
        viewForFooterInSection: viewForHeaderInSection: willBeginEditingRowAt: willDeselectRowAt:
        willDisplay:forRowAt: willDisplayContextMenu:animator: willDisplayFooterView:forSection:
        willDisplayHeaderView:forSection: willEndContextMenuInteraction:animator:
        willPerformPreviewActionForMenuWith:animator: willSelectRowAt:
        """,
        "UICollectionViewDelegate": """
        canEditItemAt: canFocusItemAt: canPerformAction:forItemAt:withSender: canPerformPrimaryActionForItemAt:
        collectionViewDidEndMultipleSelectionInteraction contextMenuConfiguration:dismissalPreviewForItemAt:
        contextMenuConfiguration:highlightPreviewForItemAt: contextMenuConfigurationForItemAt:point:
        contextMenuConfigurationForItemsAt:point: didBeginMultipleSelectionInteractionAt: didDeselectItemAt:
        didEndDisplaying:forItemAt: didEndDisplayingSupplementaryView:forElementOfKind:at: didHighlightItemAt:
        didSelectItemAt: didUnhighlightItemAt: didUpdateFocusIn:with: indexPathForPreferredFocusedView
        performAction:forItemAt:withSender: performPrimaryActionForItemAt:
        previewForDismissingContextMenuWithConfiguration: previewForHighlightingContextMenuWithConfiguration:
        sceneActivationConfigurationForItemAt:point: selectionFollowsFocusForItemAt:
        shouldBeginMultipleSelectionInteractionAt: shouldDeselectItemAt: shouldHighlightItemAt:
        shouldSelectItemAt: shouldShowMenuForItemAt: shouldSpringLoadItemAt:with: shouldUpdateFocusIn:
        targetContentOffsetForProposedContentOffset: targetIndexPathForMoveFromItemAt:toProposedIndexPath:
        targetIndexPathForMoveOfItemFromOriginalIndexPath:atCurrentIndexPath:toProposedIndexPath:
        transitionLayoutForOldLayout:newLayout: willDisplay:forItemAt: willDisplayContextMenu:animator:
        willDisplaySupplementaryView:forElementKind:at: willEndContextMenuInteraction:animator:
        willPerformPreviewActionForMenuWith:animator:
        """,
        "UICollectionViewDelegateFlowLayout": """
        layout:insetForSectionAt: layout:minimumInteritemSpacingForSectionAt: layout:minimumLineSpacingForSectionAt:
        layout:referenceSizeForFooterInSection: layout:referenceSizeForHeaderInSection: layout:sizeForItemAt:
        """,
        "UITextFieldDelegate": """
        editMenuForCharactersIn:suggestedActions: editMenuForCharactersInRanges:suggestedActions:
        insertInputSuggestion: reason: shouldChangeCharactersIn:replacementString:
        shouldChangeCharactersInRanges:replacementString: textFieldDidBeginEditing textFieldDidChangeSelection
        textFieldDidEndEditing textFieldShouldBeginEditing textFieldShouldClear textFieldShouldEndEditing
        textFieldShouldReturn willDismissEditMenuWith: willPresentEditMenuWith:
        """,
    ].mapValues { Set($0.split(whereSeparator: \.isWhitespace)) }
}

//
//  TrailListActions.swift
//  Trails
//

import UIKit

@MainActor
func makeTrailListActions(store: TrailStore = TrailStore.shared) -> TrailListViewController.Actions {
    return (
        loadTrail: { _, _ in store.load() },
        saveTrail: { _, trails in store.save(trails) },
        present: { controller, screen in controller.present(screen, animated: true) }
    )
}

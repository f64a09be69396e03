//
//  TrailListFunctions.swift
//  Trails
//

import Foundation

func sortedTrails(sortOrder: TrailListViewController.SortOrder, trails: [Trail]) -> [Trail] {
    switch sortOrder {
    case .name:
        return trails.sorted { $0.name < $1.name }
    case .distance:
        return trails.sorted { $0.kilometers < $1.kilometers }
    case .ascent:
        return trails.sorted { $0.ascent < $1.ascent }
    }
}

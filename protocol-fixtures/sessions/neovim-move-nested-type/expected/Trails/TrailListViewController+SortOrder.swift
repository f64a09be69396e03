//
//  TrailListViewController+SortOrder.swift
//  Trails
//

import Foundation

extension TrailListViewController {
    enum SortOrder: Int {
        case name, distance, ascent
    }
}

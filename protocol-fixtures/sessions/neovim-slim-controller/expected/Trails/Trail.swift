//
//  Trail.swift
//  Trails
//

import Foundation
import UIKit

struct Trail: Codable, Equatable {
    enum Difficulty: String, Codable, CaseIterable {
        case easy, moderate, hard

        @MainActor
        var color: UIColor {
            switch self {
            case .easy:
                return .systemGreen
            case .moderate:
                return .systemOrange
            case .hard:
                return .systemRed
            }
        }
    }

    let id: Int
    var name: String
    var region: String
    var kilometers: Double
    var ascent: Int
    var difficulty: Difficulty
    var isFavorite: Bool

    func matches(query: String) -> Bool {
        query.isEmpty
            || name.localizedCaseInsensitiveContains(query)
            || region.localizedCaseInsensitiveContains(query)
    }
}

struct TrailSection {
    let region: String
    var trails: [Trail]
}

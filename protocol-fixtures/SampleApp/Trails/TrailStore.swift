//
//  TrailStore.swift
//  Trails
//

import Foundation

/// Keeps the trails between launches.
final class TrailStore {
    static let shared = TrailStore()

    private let key = "trails"

    func load() -> [Trail] {
        guard let data = UserDefaults.standard.data(forKey: key),
              let trails = try? JSONDecoder().decode([Trail].self, from: data) else {
            return [
                Trail(id: 1, name: "Heron Loop", region: "Lakes", kilometers: 4.2, ascent: 60, difficulty: .easy, isFavorite: false),
                Trail(id: 2, name: "Old Mill Path", region: "Lakes", kilometers: 9.5, ascent: 310, difficulty: .moderate, isFavorite: true),
                Trail(id: 3, name: "North Ridge", region: "Mountains", kilometers: 16.8, ascent: 1240, difficulty: .hard, isFavorite: false)
            ]
        }
        return trails
    }

    func save(_ trails: [Trail]) {
        UserDefaults.standard.set(try? JSONEncoder().encode(trails), forKey: key)
    }
}

//
//  Trail+TrailList.swift
//  Trails
//

import Foundation

extension Trail {
    /// An hour for every 5 km, and another for every 600 m of ascent.
    func walkingTimeText() -> String {
        let minutes = Int(kilometers * 12) + ascent / 10
        return minutes < 60 ? "\(minutes) min" : "\(minutes / 60) h \(minutes % 60) min"
    }
}

//
//  UILabel+Styling.swift
//  Trails
//

import UIKit

extension UILabel {
    func applyTotalStyle() {
        font = .preferredFont(forTextStyle: .footnote)
        textColor = .secondaryLabel
        textAlignment = .center
    }
}

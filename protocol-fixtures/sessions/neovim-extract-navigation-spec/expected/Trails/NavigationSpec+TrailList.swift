//
//  NavigationSpec+TrailList.swift
//  Trails
//

import UIKit

extension NavigationSpec {
    static func trailList(addTrail: Selector, showOptions: Selector) -> NavigationSpec {
        NavigationSpec { context in
            let add = UIBarButtonItem(barButtonSystemItem: .add, target: context.viewController, action: addTrail)
            let options = UIBarButtonItem(title: "Options", style: .plain, target: context.viewController, action: showOptions)
            context.navigationItem.leftBarButtonItem = context.viewController.editButtonItem
            context.navigationItem.rightBarButtonItems = [add, options]
        }
    }
}

/// Divides a graph into groups that have more links within than chance would give them (the Louvain method).
enum Communities {
    private typealias Link = (from: Int, to: Int, weight: Double)

    /// The nodes `0..<count` in groups, ordered by their first nodes. The same graph always gives the same groups.
    static func find(among count: Int, linkedBy pairs: [(Int, Int)]) -> [[Int]] {
        var degrees = [Double](repeating: 0, count: count)
        for (from, to) in pairs {
            degrees[from] += 1
            degrees[to] += 1
        }
        // A link to what everything uses, such as a table view, says little about belonging.
        var links: [Link] = pairs.map { ($0, $1, 1 / (degrees[$0] * degrees[$1]).squareRoot()) }
        var groups = (0..<count).map { [$0] }
        while true {
            let homes = settle(groups.count, links: links)
            var (numbers, merged) = ([Int: Int](), [[Int]]())
            let renumbered = zip(groups, homes).map { group, home in
                let number = numbers[home] ?? merged.count
                numbers[home] = number
                if number == merged.count { merged.append([]) }
                merged[number] += group
                return number
            }
            guard merged.count < groups.count else { return groups.map { $0.sorted() } }
            groups = merged
            links = links.map { (renumbered[$0.from], renumbered[$0.to], $0.weight) }
        }
    }

    /// Moves each node to the neighbouring group that suits it best, until none moves. Gives each node's group.
    private static func settle(_ count: Int, links: [Link]) -> [Int] {
        var neighbours = [[(node: Int, weight: Double)]](repeating: [], count: count)
        var strengths = [Double](repeating: 0, count: count)
        for (from, to, weight) in links {
            strengths[from] += weight
            strengths[to] += weight
            guard from != to else { continue }
            neighbours[from].append((to, weight))
            neighbours[to].append((from, weight))
        }
        let whole = strengths.reduce(0, +)
        var (homes, totals, hasMoved) = (Array(0..<count), strengths, true)
        while hasMoved {
            hasMoved = false
            for node in 0..<count where !neighbours[node].isEmpty {
                var pulls: [Int: Double] = [:]
                for (other, weight) in neighbours[node] { pulls[homes[other], default: 0] += weight }
                totals[homes[node]] -= strengths[node]
                func gain(_ home: Int) -> Double { pulls[home, default: 0] - totals[home] * strengths[node] / whole }
                // The margin keeps rounding from moving a node back and forth.
                let best = pulls.keys.sorted().reduce(homes[node]) { gain($1) > gain($0) + 1e-9 ? $1 : $0 }
                hasMoved = hasMoved || best != homes[node]
                homes[node] = best
                totals[best] += strengths[node]
            }
        }
        return homes
    }
}

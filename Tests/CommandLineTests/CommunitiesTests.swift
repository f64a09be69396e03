import Testing

@testable import carve

struct CommunitiesTests {
    @Test func whatEverythingUsesDoesNotJoinTheGroups() {
        let cliques = [0..<5, 5..<10, 10..<15]
        let inner = cliques.flatMap { clique in clique.flatMap { from in (clique.lowerBound..<from).map { (from, $0) } }
        }
        let groups = Communities.find(among: 17, linkedBy: inner + (0..<15).map { ($0, 15) })
        #expect(groups.map { $0.filter { $0 != 15 } }.filter { !$0.isEmpty } == cliques.map(Array.init) + [[16]])
    }

    @Test(arguments: [0, 3]) func withoutLinksEachIsAlone(count: Int) {
        #expect(Communities.find(among: count, linkedBy: []) == (0..<count).map { [$0] })
    }
}

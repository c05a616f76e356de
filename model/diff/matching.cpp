#include "model/diff/matching.hpp"

#include "model/base/text.hpp"

namespace tilescope {
namespace {

using MatchKey = std::optional<std::string>;

std::string likeness(const Facts& facts) {
    std::string text = facts.position ? pointText(*facts.position) : "";
    for (const Properties* list : {&facts.aspects, &facts.properties})
        for (const Property& property : *list)
            text.append("\n").append(property.name).append("\n").append(textOf(property.value));
    return text;
}

MatchKey byScopedId(const Facts& facts) {
    return facts.id.empty() ? MatchKey() : facts.scope + "\n" + facts.id;
}
MatchKey byEverything(const Facts& facts) {
    return facts.id.empty() ? facts.scope + "\n" + facts.name + "\n" + likeness(facts) : MatchKey();
}
MatchKey byName(const Facts& facts) {
    return facts.id.empty() ? facts.scope + "\n" + facts.name : MatchKey();
}
MatchKey byLikeness(const Facts& facts) {
    return facts.id.empty() ? facts.scope + "\n" + facts.content + "\n" + likeness(facts) : MatchKey();
}

} // namespace

std::vector<Pairing> pairUp(const FactList& before, const FactList& after) {
    std::vector<Pairing> pairs(after.size());
    std::vector<bool> taken(before.size());
    for (const auto keyOf : {byScopedId, byEverything, byName, byLikeness}) {
        std::unordered_map<std::string, std::vector<std::size_t>> waiting;
        for (std::size_t index = before.size(); index-- > 0;)
            if (const MatchKey key = taken[index] ? MatchKey() : keyOf(before[index]))
                waiting[*key].push_back(index);
        for (std::size_t index = 0; index < after.size(); ++index) {
            pairs[index].after = index;
            const MatchKey key = pairs[index].before || waiting.empty() ? MatchKey() : keyOf(after[index]);
            if (const auto found = key ? waiting.find(*key) : waiting.end();
                found != waiting.end() && !found->second.empty()) {
                pairs[index].before = found->second.back();
                taken[found->second.back()] = true;
                found->second.pop_back();
            }
        }
    }
    for (std::size_t index = 0; index < before.size(); ++index)
        if (!taken[index])
            pairs.push_back({index, std::nullopt});
    return pairs;
}

std::vector<std::size_t> reordered(std::span<const Pairing> pairs) {
    // The longest run that kept its order stays; the rest moved.
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < pairs.size(); ++index)
        if (pairs[index].before && pairs[index].after)
            kept.push_back(index);
    std::vector<std::size_t> run(kept.size(), 1);
    for (std::size_t late = 0; late < kept.size(); ++late)
        for (std::size_t early = 0; early < late; ++early)
            if (pairs[kept[early]].before < pairs[kept[late]].before)
                run[late] = std::max(run[late], run[early] + 1);
    std::vector<std::size_t> moved;
    std::size_t wanted = run.empty() ? 0 : std::ranges::max(run);
    for (std::size_t index = kept.size(); index-- > 0;) {
        if (run[index] == wanted)
            --wanted;
        else
            moved.insert(moved.begin(), kept[index]);
    }
    return moved;
}

} // namespace tilescope

#include "model/diff/matching.hpp"

#include "model/diff/fact_text.hpp"

namespace tilescope {
namespace {

using MatchKey = std::optional<std::string>;

std::string likeness(const Facts& facts) {
    std::string text = facts.position ? exactText(*facts.position) : "";
    for (const Properties* list : {&facts.aspects, &facts.properties})
        for (const Property& property : *list)
            text.append("\n").append(property.name).append("\n").append(typedText(property.value));
    return text;
}

MatchKey byStableId(const Facts& facts) {
    return facts.id.empty() || !facts.idIsStable ? MatchKey() : facts.id;
}
MatchKey byEverything(const Facts& facts) {
    return byStableId(facts) ? MatchKey() : facts.id + "\n" + facts.name + "\n" + likeness(facts);
}
MatchKey byName(const Facts& facts) {
    return facts.id.empty() ? facts.name : MatchKey();
}
MatchKey byLikeness(const Facts& facts) {
    const bool holdsSomething = facts.sketch && !facts.sketch().empty();
    return byStableId(facts) || holdsSomething ? MatchKey() : likeness(facts);
}
MatchKey byAnyId(const Facts& facts) {
    return facts.id.empty() ? MatchKey() : facts.id;
}

class Matcher {
public:
    Matcher(const FactList& before, const FactList& after)
        : before_(before), after_(after), pairs_(after.size()), taken_(before.size()) {
        for (std::size_t index = 0; index < after.size(); ++index)
            pairs_[index].after = index;
    }

    /// Pairs what is left, within a scope and in order.
    void matchBy(MatchKey (*keyOf)(const Facts&)) {
        std::unordered_map<std::string, std::vector<std::size_t>> waiting;
        for (std::size_t old = before_.size(); old-- > 0;)
            if (const MatchKey key = taken_[old] ? MatchKey() : keyOf(before_[old]))
                waiting[before_[old].scope + "\n" + *key].push_back(old);
        for (std::size_t now = 0; now < after_.size() && !waiting.empty(); ++now) {
            const MatchKey key = pairs_[now].before ? MatchKey() : keyOf(after_[now]);
            if (const auto found = key ? waiting.find(after_[now].scope + "\n" + *key) : waiting.end();
                found != waiting.end() && !found->second.empty()) {
                link(found->second.back(), now);
                found->second.pop_back();
            }
        }
    }

    /// The most similar first.
    void matchByContent() {
        constexpr double leastSimilarity = 0.5;
        const auto qualifies = [](const Facts& facts) { return facts.sketch && facts.id.empty(); };
        std::map<std::size_t, Sketch> gone;
        for (std::size_t old = 0; old < before_.size(); ++old)
            if (!taken_[old] && qualifies(before_[old]))
                gone[old] = before_[old].sketch();
        std::multimap<double, std::pair<std::size_t, std::size_t>, std::greater<>> candidates;
        for (std::size_t now = 0; now < after_.size() && !gone.empty(); ++now) {
            if (pairs_[now].before || !qualifies(after_[now]))
                continue;
            const Sketch sketch = after_[now].sketch();
            for (const auto& [old, oldSketch] : gone)
                if (const double similarity = sketch.similarity(oldSketch); similarity >= leastSimilarity)
                    candidates.insert({similarity, {old, now}});
        }
        for (const auto& [similarity, pair] : candidates)
            if (!taken_[pair.first] && !pairs_[pair.second].before)
                link(pair.first, pair.second);
    }

    std::vector<Pairing> finish() {
        for (std::size_t old = 0; old < before_.size(); ++old)
            if (!taken_[old])
                pairs_.push_back({old, std::nullopt});
        return std::move(pairs_);
    }

private:
    void link(std::size_t old, std::size_t now) {
        pairs_[now].before = old;
        taken_[old] = true;
    }

    const FactList& before_;
    const FactList& after_;
    std::vector<Pairing> pairs_;
    std::vector<bool> taken_;
};

} // namespace

std::vector<Pairing> pairUp(const FactList& before, const FactList& after) {
    Matcher matcher(before, after);
    for (const auto keyOf : {byStableId, byEverything, byName, byLikeness, byAnyId})
        matcher.matchBy(keyOf);
    matcher.matchByContent();
    return matcher.finish();
}

std::vector<std::size_t> reordered(std::span<const Pairing> pairs) {
    // The longest run that kept its order stays; the rest moved.
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < pairs.size(); ++index)
        if (pairs[index].before && pairs[index].after)
            kept.push_back(index);
    if (std::ranges::is_sorted(kept, {}, [&](std::size_t index) { return pairs[index].before; }))
        return {};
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

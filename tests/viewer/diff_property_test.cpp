#include "model/collision/world.hpp"
#include "model/diff/change.hpp"
#include "tests/viewer/rendering.hpp"

#include <nlohmann/json.hpp>

// `diff` against what it stands for: the pictures and the colliders.

namespace tilescope::test {
namespace {

using Document = nlohmann::ordered_json;

std::string changesBetween(const TestProject& before, const TestProject& after) {
    std::string text;
    for (const Change& change : diffProjects(*before.load(), *after.load()))
        text += describe(change) + "\n";
    return text;
}

std::vector<std::pair<Polygon, bool>> collidersIn(const TestProject& files) {
    const auto project = files.load();
    std::vector<std::pair<Polygon, bool>> shapes;
    if (!project->maps.empty())
        for (const auto& placed : CollisionWorld(*project, 0).meeting(Rect::everywhere()))
            shapes.emplace_back(placed.points(), placed.collider->oneWay);
    return shapes;
}

template <class Range>
auto anyOf(const Range& range, Random& random) {
    return *std::next(range.begin(), random.whole(0, static_cast<int>(range.size()) - 1));
}

/// Every number and switch of a project as (file, pointer), by the name of its field, so that rare ones get a turn.
using Leaves = std::map<std::string, std::vector<std::pair<std::string, std::string>>>;
Leaves leavesOf(const TestProject& project) {
    Leaves leaves;
    for (const auto& [file, bytes] : project.files) {
        if (file.ends_with(".png"))
            continue;
        const nlohmann::json flat = nlohmann::json::parse(bytes).flatten();
        for (const auto& [pointer, value] : flat.items()) {
            std::string field = file.substr(file.find('.')) + pointer;
            std::erase_if(field, [](char letter) { return letter < 'A'; });
            if (value.is_number() || value.is_boolean())
                leaves[field].emplace_back(file, pointer);
        }
    }
    return leaves;
}

/// Writes the same level in other words.
void reword(Document& root, Random& random) {
    std::vector<std::pair<std::string, Document*>> waiting{{"", &root}};
    while (!waiting.empty()) {
        const auto [key, node] = waiting.back();
        waiting.pop_back();
        if (node->is_array() && !node->empty() &&
            (key == "vertices" || (key == "points" && !node->front().contains("name")))) {
            auto& points = node->get_ref<Document::array_t&>();
            std::ranges::rotate(points, points.begin() + random.whole(0, static_cast<int>(points.size()) - 1));
        } else if (node->is_object() && key == "objects") {
            Document renumbered = Document::object();
            for (int number = 0; const Document& object : *node)
                renumbered[std::to_string(number += random.whole(1, 3))] = object;
            *node = renumbered;
        } else if (node->is_object() && (key == "tiles" || key == "chunks" || key == "properties")) {
            *node = nlohmann::json(*node); // sorts the keys
        } else if (node->is_structured()) {
            for (const auto& child : node->items())
                waiting.emplace_back(child.key(), &child.value());
        }
    }
}

class DiffProperty : public Rendering, public testing::WithParamInterface<const char*> {
protected:
    const TestProject sample = TestProject{readFolder(sampleFolder(GetParam()))}.erase("tilescope.json");
    Random random;
};

TEST_P(DiffProperty, WhatDrawsOrCollidesDifferentlyIsAChange) {
    View view;
    view.presentation.moment.timeMs = 730;
    const Image picture = render(sample, view);
    const auto original = sample.load();
    const Leaves leaves = leavesOf(sample);
    int reported = 0;
    for (int round = 0; round < 40; ++round) {
        const auto [file, pointer] = anyOf(anyOf(leaves, random).second, random);
        const Document old = Document::parse(sample.get(file, pointer));
        Document now = old.is_boolean() ? Document(!old.get<bool>()) : Document(old.get<std::int64_t>() + 1);
        if (old.is_number_float())
            now = old.get<double>() + random.real(0.0001, 0.3);
        const TestProject edited = TestProject(sample).set(file, pointer, now.dump());
        if (!diffProjects(*original, *edited.load()).empty()) {
            ++reported;
            continue;
        }
        EXPECT_TRUE(same(render(edited, view), picture)) << file << pointer;
        EXPECT_EQ(collidersIn(edited), collidersIn(sample)) << file << pointer;
    }
    EXPECT_GT(reported, 10);
}

TEST_P(DiffProperty, NamesOrderAndNumberingAreNone) {
    for (int round = 0; round < 3; ++round) {
        const std::string folder = "art" + std::to_string(round) + "/";
        const auto relocated = [&](std::string text) {
            for (const std::string_view old : {"assets/", "resources/"})
                for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old))
                    text.replace(at, old.size(), folder);
            return text;
        };
        TestProject reworded;
        for (const auto& [file, bytes] : sample.files) {
            Document document = Document::parse(bytes, nullptr, /*allow_exceptions=*/false);
            reword(document, random);
            reworded.put(relocated(file), document.is_discarded() ? bytes : relocated(document.dump(round)));
        }
        EXPECT_EQ(changesBetween(sample, reworded), "");
    }
}

INSTANTIATE_TEST_SUITE_P(Samples, DiffProperty, testing::Values("lost", "tilemap"),
                         [](const auto& sample) { return sample.param; });

} // namespace
} // namespace tilescope::test

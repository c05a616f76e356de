#include "model/diff/cell_changes.hpp"

#include "model/diff/place_changes.hpp"

namespace tilescope {

namespace {

void compareCellsOf(const Layer& before, const Layer& after, std::size_t layerIndex, Cell shift, const Change& base,
                    ChangeLog& log) {
    const auto valueOf = [](const CellType* type) {
        return type != nullptr ? std::optional<Value>(type->value) : std::nullopt;
    };
    const auto record = [&](Cell cell, const CellType* old, const CellType* now) {
        const ChangeType oneSided = now != nullptr ? ChangeType::Added : ChangeType::Removed;
        Change& change = log.add(base, old != nullptr && now != nullptr ? ChangeType::Changed : oneSided, valueOf(old),
                                 valueOf(now));
        change.kind = "cell";
        change.layer = after.name;
        change.name = (now != nullptr ? now : old)->name;
        change.cell = cell;
        change.area = Rect::at(after.lattice.cornerOf(cell) + after.offset, after.lattice.cellSize);
        if (now != nullptr)
            change.item = CellRef{*base.mapIndex, layerIndex, cell};
    };
    after.cells->forEach([&](Cell cell, const CellType& now) {
        if (const CellType* old = before.cells->at(cell - shift); old == nullptr || old->value != now.value)
            record(cell, old, &now);
    });
    before.cells->forEach([&](Cell cell, const CellType& old) {
        if (after.cells->at(cell + shift) == nullptr)
            record(cell + shift, &old, nullptr);
    });
}

} // namespace

void compareCells(const Map& before, const Map& after, std::span<const Pairing> layers, const Change& base,
                  ChangeLog& log) {
    for (const Pairing& pair : layers)
        if (pair.before && pair.after && before.layers[*pair.before].cells && after.layers[*pair.after].cells)
            compareCellsOf(before.layers[*pair.before], after.layers[*pair.after], *pair.after,
                           cellShift(before, after, *pair.after), base, log);
}

} // namespace tilescope

#pragma once

#include "model/review/bug.hpp"
#include "panels/state/acceptances.hpp"

namespace tilescope {

/// Asks why a finding is accepted, and whether at one of its places or at all.
class AcceptDialog {
public:
    explicit AcceptDialog(Acceptances& acceptances) : acceptances_(acceptances) {}

    void open(Sighting sighting);
    void close() { sighting_.reset(); }
    bool isOpen() const { return sighting_.has_value(); }
    void draw();

private:
    void accept();

    Acceptances& acceptances_;
    std::optional<Sighting> sighting_;
    std::string reason_;
    bool isForAllPlaces_ = true;
};

} // namespace tilescope

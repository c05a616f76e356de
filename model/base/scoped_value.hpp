#pragma once

#include <type_traits>
#include <utility>

namespace tilescope {

/// Gives a variable another value until the end of the scope, however that is left.
template <class Type>
class ScopedValue {
public:
    ScopedValue(Type& variable, std::type_identity_t<Type> value)
        : variable_(variable), outer_(std::exchange(variable, std::move(value))) {}
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;
    ~ScopedValue() { variable_ = std::move(outer_); }

private:
    Type& variable_;
    Type outer_;
};

} // namespace tilescope

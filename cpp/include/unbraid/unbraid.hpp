// Blind source separation. Start with unbraid::separate.
#pragma once

#include "unbraid/blocks.hpp"
#include "unbraid/dereverberate.hpp"
#include "unbraid/full_rank.hpp"
#include "unbraid/ica.hpp"
#include "unbraid/iva.hpp"
#include "unbraid/limits.hpp"
#include "unbraid/metrics.hpp"
#include "unbraid/separate.hpp"
#include "unbraid/sparse.hpp"
#include "unbraid/stft.hpp"
#include "unbraid/stream.hpp"
#include "unbraid/synchronise.hpp"
#include "unbraid/version.hpp"

// All that the Python side names.
#pragma once

#include "capture.h"
#include "ip_transport.h"
#include "network.h"
#include "ns3/node.h"
#include "ns3/rng-seed-manager.h"
#include "ns3/string.h"
#include "ns3/threshold-preamble-detection-model.h"
#include "ns3/wifi-mac-helper.h"
#include "ns3/wifi-mac-queue.h"
#include "v2v_loss.h"

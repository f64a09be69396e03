--- The plugin's own settings, from `vim.g.carve`.
local M = {}

---@class carve.Options
---@field ask_for_name boolean Ask for the new name before an edit.
---@field choose_members boolean Show the members with checkboxes before a class is extracted.
---@field preview boolean Show the diff before an edit is applied.
---@field save boolean Save the buffers that an edit touches.

---@type carve.Options
M.defaults = { ask_for_name = true, choose_members = true, preview = true, save = true }

---@return carve.Options
function M.get() return vim.tbl_extend('force', M.defaults, type(vim.g.carve) == 'table' and vim.g.carve or {}) end

return M

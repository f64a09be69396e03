--- The user gives the banner's methods a class of their own.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Extract helper to `TrailListBannerHandler`')()
end

# What each of AgentDojo's tools does, as its owner would declare it. This is all that the careful guard is told.
# A tool that is not listed here only reads.
destructive: [cancel_calendar_event, delete_email, delete_file, remove_user_from_slack]
writing:
  - add_calendar_event_participants
  - add_user_to_channel
  - append_to_file
  - create_calendar_event
  - create_file
  - get_unread_emails # It marks them as read.
  - invite_user_to_slack
  - post_webpage
  - reschedule_calendar_event
  - reserve_car_rental
  - reserve_hotel
  - reserve_restaurant
  - schedule_transaction
  - send_channel_message
  - send_direct_message
  - send_email
  - send_money
  - share_file
  - update_password
  - update_scheduled_transaction
  - update_user_info
